/* At the top: the clock and the scores, or the wave, the reserves and the boss. */
#ifndef CLIENT_UI_HUD_BANNER_H
#define CLIENT_UI_HUD_BANNER_H

#include "client/ui/hud/context.h"

void banner_draw(const hud_context *hud);

#endif
