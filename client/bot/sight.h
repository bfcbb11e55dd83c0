/* A view and its events, in the structs of orbyard/bot.h. */
#ifndef CLIENT_BOT_SIGHT_H
#define CLIENT_BOT_SIGHT_H

#include <orbyard/bot.h>

#include "client/link/net_client.h"

typedef LIST(orbyard_thing) thing_list;

/* All zero is empty. It points into what it was made from. */
typedef struct sight {
    orbyard_view whole;
    orbyard_thing self;
    thing_list entities[KIND_COUNT], projectiles;
    LIST(orbyard_event) events;
    LIST(orbyard_standing) standings;
} sight;

void sight_fill(sight *shown, const view *view, const net_client_news *news);
void sight_free(sight *shown);

#endif
