/* The whole map, small, with what is in view marked on it. */
#ifndef CLIENT_UI_HUD_MINIMAP_H
#define CLIENT_UI_HUD_MINIMAP_H

#include "client/ui/hud/frame.h"

/* In the top left corner. Returns its height. */
float minimap_draw(const hud_frame *hud);

#endif
