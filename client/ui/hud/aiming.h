/* What the player points at and has ordered: crosshair, armed cell, goal and quarry. */
#ifndef CLIENT_UI_HUD_AIMING_H
#define CLIENT_UI_HUD_AIMING_H

#include "client/ui/hud/frame.h"
#include "client/ui/input/pilot.h"

void aiming_draw_orders(const hud_frame *hud, const pilot *player);
void aiming_draw_crosshair(const hud_frame *hud, const pilot *player);

#endif
