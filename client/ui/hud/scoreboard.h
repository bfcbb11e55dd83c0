/* The standings: on request during a round, and with the verdict after it. */
#ifndef CLIENT_UI_HUD_SCOREBOARD_H
#define CLIENT_UI_HUD_SCOREBOARD_H

#include "client/ui/hud/context.h"
#include "client/ui/verdict.h"

/* Both return where the tables end. There is room for a little chat below that. */
float scoreboard_draw(const hud_context *hud);
float scoreboard_draw_results(const hud_context *hud, placing earned);
/* Returns that room on a compact screen. */
rect scoreboard_chat_room(const gui_context *gui);

#endif
