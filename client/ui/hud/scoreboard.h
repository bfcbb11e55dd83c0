/* The standings: on request during a round, and as a part of the results after it. */
#ifndef CLIENT_UI_HUD_SCOREBOARD_H
#define CLIENT_UI_HUD_SCOREBOARD_H

#include "client/ui/hud/context.h"
#include "client/ui/hud/verdict.h"

/* Returns where the tables end. There is room for a little chat below that. */
float scoreboard_draw(const hud_context *hud);
/* Returns that room on a compact screen. */
rect scoreboard_chat_room(const gui_context *gui);

/* Lists as many players as fit, with what the scene's report says of them. Returns the height that
 * it has used. */
float scoreboard_draw_tables(const hud_context *hud, rect room);
/* `ground` is the middle of its foot. */
void scoreboard_draw_podium(const hud_context *hud, const standing podium[], int count,
                            point ground);

#endif
