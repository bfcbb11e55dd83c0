/* The name, health and status over each character, and the arrows to enemies that are off the
 * screen. */
#ifndef CLIENT_UI_HUD_LABELS_H
#define CLIENT_UI_HUD_LABELS_H

#include "client/ui/hud/context.h"

/* No label covers `kept_clear`, which may be empty. */
void labels_draw(const hud_context *hud, rect kept_clear);

#endif
