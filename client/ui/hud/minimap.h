/* The minimap, with what is in view marked on it. */
#ifndef CLIENT_UI_HUD_MINIMAP_H
#define CLIENT_UI_HUD_MINIMAP_H

#include "client/ui/hud/context.h"

/* Draws in the top left corner, and returns the room that it takes. */
rect minimap_draw(const hud_context *hud);
/* Draws the whole map over the middle of the screen, with the names of its districts. */
void minimap_draw_large(const hud_context *hud);

#endif
