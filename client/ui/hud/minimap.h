/* The minimap, with what is in view marked on it. */
#ifndef CLIENT_UI_HUD_MINIMAP_H
#define CLIENT_UI_HUD_MINIMAP_H

#include "client/ui/hud/context.h"

/* In the top left corner. Returns the room that it takes. */
rect minimap_draw(const hud_context *hud);

#endif
