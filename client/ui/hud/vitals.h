/* At the bottom left, or the top left of a compact screen: health, charge, orb and boosters. */
#ifndef CLIENT_UI_HUD_VITALS_H
#define CLIENT_UI_HUD_VITALS_H

#include "client/ui/hud/context.h"

typedef struct vitals {
    float trailing_health; /* This share falls after the true one, to show what was lost. */
} vitals;

/* `entity` is the player's character, or the one that a spectator follows. */
void vitals_draw(vitals *self, const hud_context *hud, const scene_entity *entity);

#endif
