/* The other members of the player's squad, and how each is doing. */
#ifndef CLIENT_UI_HUD_SQUAD_LIST_H
#define CLIENT_UI_HUD_SQUAD_LIST_H

#include "client/ui/hud/context.h"

/* Draws downwards from the top of `room`, as many as fit, and returns the height. */
float squad_list_draw(const hud_context *hud, rect room);

#endif
