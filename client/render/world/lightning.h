/* The lightning orb's beam: strands of Bézier curves, redrawn many times a second. */
#ifndef CLIENT_RENDER_WORLD_LIGHTNING_H
#define CLIENT_RENDER_WORLD_LIGHTNING_H
#include "client/render/world/draw.h"

enum { BOLTS_MAX = 48 };

typedef struct bolt {
    event link;
    double struck;
    bool hostile;
} bolt;

typedef struct lightning {
    bolt bolts[BOLTS_MAX];
    int count;
} lightning;

/* `event` must be an EVENT_ZAP. */
void lightning_strike(lightning *lightning, const draw_context *context, const event *link);
void lightning_draw(lightning *lightning, const draw_context *context);

#endif
