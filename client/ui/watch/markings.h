/* What a spectator may have drawn on the map itself. */
#ifndef CLIENT_UI_WATCH_MARKINGS_H
#define CLIENT_UI_WATCH_MARKINGS_H

#include "client/ui/hud/frame.h"

/* Whether robots are too small on screen to tell apart. */
bool markings_are_needed(const hud_frame *hud);
/* A mark for each figure that is too small to see, or that is known only roughly. */
void markings_draw_figures(const hud_frame *hud);
/* Paths, targets and boxes. */
void markings_draw_intents(const hud_frame *hud);

#endif
