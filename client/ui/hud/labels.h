/* Over each character: its name, its health, and whether it is stunned, slowed or dead. And the way
 * to enemies that are off the screen. */
#ifndef CLIENT_UI_HUD_LABELS_H
#define CLIENT_UI_HUD_LABELS_H

#include "client/ui/hud/context.h"

void labels_draw(const hud_context *hud);

#endif
