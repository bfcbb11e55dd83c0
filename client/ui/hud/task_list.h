/* A mode's counters that look like tasks, as a list to be ticked off. */
#ifndef CLIENT_UI_HUD_TASK_LIST_H
#define CLIENT_UI_HUD_TASK_LIST_H

#include "client/ui/hud/context.h"

/* Draws downwards from the top of `room`, and returns the height, which is 0 with no tasks. */
float task_list_draw(const hud_context *hud, rect room);

#endif
