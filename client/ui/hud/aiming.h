/* Marks for what the player points at and has ordered: the crosshair, the cell under an armed
 * action, an action's reach, the goal of a walk, the target of a chase and a shell's landing. */
#ifndef CLIENT_UI_HUD_AIMING_H
#define CLIENT_UI_HUD_AIMING_H

#include "client/ui/hud/context.h"
#include "client/ui/input/player_controls.h"

void aiming_draw_orders(const hud_context *hud, const player_controls *controls);
/* Draws what only someone at the controls needs: a shell's landing, the actions that would land
 * now, and how to end a chase. */
void aiming_draw_aids(const hud_context *hud, const player_controls *controls);
/* Draws a circle round the player, as wide as the action reaches. */
void aiming_draw_reach(const hud_context *hud, action_id action);
void aiming_draw_crosshair(const hud_context *hud, const player_controls *controls);

#endif
