/* Frames per second, entities, ping and loss. */
#ifndef CLIENT_UI_HUD_OVERLAY_H
#define CLIENT_UI_HUD_OVERLAY_H

#include "client/ui/hud/frame.h"

/* All zero is new. */
typedef struct overlay {
    double counted_from;
    int frames;
    float rate;
} overlay;

/* Call once a frame, shown or not. */
void overlay_count_frame(overlay *meter, double now);
void overlay_draw(const overlay *meter, const hud_frame *hud, float top);

#endif
