/* The parts of the display that only a spectator has: the rosters, and which camera is on. */
#ifndef CLIENT_UI_WATCH_BROADCAST_H
#define CLIENT_UI_WATCH_BROADCAST_H

#include "client/ui/hud/frame.h"
#include "client/ui/watch/spectator.h"

/* All zero is new. */
typedef struct broadcast {
    struct card {
        entity_id id;
        float row; /* It slides when the ranking changes. */
    } cards[STANDINGS_MAX];
    double drawn_at;
} broadcast;

/* Returns where the left one ends. */
float broadcast_draw_rosters(broadcast *shown, const hud_frame *hud);
void broadcast_draw_camera(const hud_frame *hud, const spectator *camera);

#endif
