/* A view and its events, as the structs of orbyard/bot.h. view_json.h is its counterpart for JSON.
 */
#ifndef CLIENT_BOT_VIEW_STRUCTS_H
#define CLIENT_BOT_VIEW_STRUCTS_H

#include <orbyard/bot.h>

#include "client/bot/view_fields.h"
#include "client/link/net_client.h"
#include "common/game/callout.h"
#include "common/map/cell_watch.h"

/* What has happened between two views. */
typedef struct bot_news {
    LIST(event) events;
    LIST(message_chat) chat;
    LIST(callout) callouts;
} bot_news;

typedef LIST(orbyard_thing) thing_list;

/* A zeroed one is empty. Once filled, it points into the view and the news that it was made from.
 */
typedef struct view_structs {
    orbyard_view view;
    orbyard_thing self;
    thing_list entities[KIND_PIECE], projectiles;
    LIST(orbyard_piece) pieces[PIECE_LIST_COUNT];
    LIST(orbyard_event) events;
    LIST(orbyard_standing) standings;
    chassis_fields chassis[CHASSIS_COUNT];
    LIST(orbyard_teleporters) teleporters;
    LIST(orbyard_marker) markers;

    int matches; /* The client's count of them, as of the last fill. */
    int edits;   /* How often the host has been seen to change a tile. */
    uint64_t edit_hash;
    uint8_t *walls; /* It is NULL until a cell changes. Until then, bots share the terrain's. */
    cell_watch watch;
} view_structs;

void view_structs_fill(view_structs *structs, const view *view, const bot_news *news, int matches);
void view_structs_free(view_structs *structs);

#endif
