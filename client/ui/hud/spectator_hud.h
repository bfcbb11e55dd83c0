/* The parts of the HUD that only a spectator has: the rosters, and which camera is on. */
#ifndef CLIENT_UI_HUD_SPECTATOR_HUD_H
#define CLIENT_UI_HUD_SPECTATOR_HUD_H

#include "client/ui/hud/context.h"
#include "client/ui/spectate/spectator.h"

/* All zero has no cards. */
typedef struct rosters {
    struct card {
        entity_id id;
        float row; /* It slides when the ranking changes. */
    } cards[STANDINGS_MAX];
    double drawn_at;
} rosters;

/* Returns the bottom of the left roster. */
float spectator_hud_draw_rosters(rosters *self, const hud_context *hud);
const char *spectator_hud_camera_name(const spectator *spectator);
void spectator_hud_draw_camera(const hud_context *hud, const spectator *spectator);

#endif
