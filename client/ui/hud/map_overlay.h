/* What a spectator may have drawn on the map itself. */
#ifndef CLIENT_UI_HUD_MAP_OVERLAY_H
#define CLIENT_UI_HUD_MAP_OVERLAY_H

#include "client/ui/hud/context.h"

/* Returns whether robots are too small on screen to tell apart. */
bool map_overlay_needs_markers(const hud_context *hud);
/* Marks each entity that is too small to see, or that is known only roughly. */
void map_overlay_draw_markers(const hud_context *hud);
/* Draws each entity's path, target and collision box. */
void map_overlay_draw_intents(const hud_context *hud, path_finder *finder);

#endif
