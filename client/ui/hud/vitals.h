/* Along the bottom: health, charge, orb and boosters, and what is ready to use. */
#ifndef CLIENT_UI_HUD_VITALS_H
#define CLIENT_UI_HUD_VITALS_H

#include "client/ui/hud/frame.h"
#include "client/ui/input/pilot.h"

enum { VITALS_HEIGHT = 68 };

typedef struct vitals {
    float trailing_health; /* A share that falls after the true one, to show what was lost. */
} vitals;

/* For a player, or for the character that a spectator follows. */
void vitals_draw(vitals *shown, const hud_frame *hud, const scene_entity *who);
void vitals_draw_abilities(const hud_frame *hud, const pilot *player);

#endif
