/* At the bottom right: the dash and the five actions, their cooldowns, and what a chase is doing.
 */
#ifndef CLIENT_UI_HUD_ABILITIES_H
#define CLIENT_UI_HUD_ABILITIES_H

#include "client/ui/hud/context.h"
#include "client/ui/input/player_controls.h"

/* Returns whether a point of the screen is on an action's slot. */
bool abilities_action_at(const gui_context *gui, point at, action_id *found);
/* Marks the slot or the button of the chassis's best action. */
void abilities_mark_best(const gui_context *gui, rect slot);
void abilities_draw(const hud_context *hud, const player_controls *controls);

#endif
