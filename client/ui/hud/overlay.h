/* Frames per second and entities, and graphs of round trip, loss and bandwidth. */
#ifndef CLIENT_UI_HUD_OVERLAY_H
#define CLIENT_UI_HUD_OVERLAY_H

#include "client/ui/hud/frame.h"

enum { OVERLAY_SAMPLES = 50 };

typedef enum trace {
    TRACE_ROUND_TRIP,
    TRACE_LOSS,
    TRACE_DOWNLOAD,
    TRACE_UPLOAD,
    TRACE_COUNT
} trace;

/* All zero is new. */
typedef struct overlay {
    double counted_from;
    int frames;
    float rate;
    float traces[TRACE_COUNT][OVERLAY_SAMPLES]; /* The newest last. */
} overlay;

/* Call once a frame, shown or not. */
void overlay_update(overlay *meter, const net_client_status *link, double now);
/* Returns where it ends. */
float overlay_draw(const overlay *meter, const hud_frame *hud, float top);

#endif
