/* The places where a venting deck gives way. They follow from the map alone, so everyone sees the
 * same ones, and each is drawn from the time alone, so one that comes into view is already going.
 */
#ifndef CLIENT_RENDER_WORLD_BREACHES_H
#define CLIENT_RENDER_WORLD_BREACHES_H

#include "client/render/world/draw.h"

enum { BREACHES_MAX = 256 };

typedef struct breach {
    point at;
    float scale, rotation;
    int variant;
    uint64_t seed;
    float open_for; /* It is in seconds, and negative while the plates still hold. */
    float strain;   /* It rises from 0 to 1 as their time runs out. */
} breach;

typedef struct breaches {
    int count;
    breach items[BREACHES_MAX];
} breaches;

/* Adds those of a section that are near the view. `vented_for` is negative until it vents. */
void breaches_find(breaches *found, const draw_context *context, rect section, float vented_for,
                   float strain);
void breaches_draw(const breaches *all, const draw_context *context);

#endif
