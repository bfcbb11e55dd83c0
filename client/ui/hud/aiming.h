/* Marks for what the player points at and has ordered: the crosshair, the cell under an armed
 * action, the goal of a walk and the target of a chase. */
#ifndef CLIENT_UI_HUD_AIMING_H
#define CLIENT_UI_HUD_AIMING_H

#include "client/ui/hud/context.h"
#include "client/ui/input/player_controls.h"

void aiming_draw_orders(const hud_context *hud, const player_controls *controls);
void aiming_draw_crosshair(const hud_context *hud, const player_controls *controls);

#endif
