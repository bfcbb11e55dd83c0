/* A strip under the scores: who holds the zones, and how each team's item stands. */
#ifndef CLIENT_UI_HUD_OBJECTIVE_STRIP_H
#define CLIENT_UI_HUD_OBJECTIVE_STRIP_H

#include "client/ui/hud/context.h"

/* Returns 0 if there is nothing to show. */
float objective_strip_height(const scene *scene);
void objective_strip_draw(const hud_context *hud, point top_middle);

#endif
