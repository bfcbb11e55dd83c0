/* What a spectator may have drawn on the map itself. */
#ifndef CLIENT_UI_SPECTATE_MAP_OVERLAY_H
#define CLIENT_UI_SPECTATE_MAP_OVERLAY_H

#include "client/ui/hud/context.h"

/* Whether robots are too small on screen to tell apart. */
bool map_overlay_needs_markers(const hud_context *hud);
/* A mark for each figure that is too small to see, or that is known only roughly. */
void map_overlay_draw_markers(const hud_context *hud);
/* Paths, targets and boxes. */
void map_overlay_draw_intents(const hud_context *hud);

#endif
