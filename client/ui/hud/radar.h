/* The minimap, with what is in view marked on it. */
#ifndef CLIENT_UI_HUD_RADAR_H
#define CLIENT_UI_HUD_RADAR_H

#include "client/ui/hud/frame.h"

/* In the top left corner. Returns the room that it takes. */
rect radar_draw(const hud_frame *hud);

#endif
