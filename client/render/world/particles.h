/* Short-lived things: sparks, smoke, debris, rings, lamps and shock waves. Each is a function of
 * its age alone, so it looks the same at any frame rate. */
#ifndef CLIENT_RENDER_WORLD_PARTICLES_H
#define CLIENT_RENDER_WORLD_PARTICLES_H
#include "client/render/world/draw.h"

enum { PARTICLES_MAX = 2048 };
#define ALL_ROUND (TURN / 2) /* This spread sends particles in every direction. */

typedef enum particle_kind {
    PARTICLE_SPARK,
    PARTICLE_DOT,
    PARTICLE_FLARE,
    PARTICLE_GLOW,
    PARTICLE_MUZZLE,
    PARTICLE_IMPACT,
    PARTICLE_RING,
    PARTICLE_FIRE,
    PARTICLE_SMOKE,
    PARTICLE_DEBRIS,
    PARTICLE_SPLINTER,
    PARTICLE_SHARD,
    PARTICLE_PLUS,
    PARTICLE_STAIN,
    PARTICLE_GHOST, /* It is an after-image of `picture`. */
    PARTICLE_LAMP,  /* A lamp and a wave have no picture, and their size is a radius in cells. */
    PARTICLE_WAVE,
    /* It is a line `size` wide, which grows at `growth` cells a second until it is `travel` long.
     */
    PARTICLE_TRAIL,
    PARTICLE_KIND_COUNT
} particle_kind;

typedef struct particle {
    particle_kind kind;
    point at;
    colour tint;
    float life;          /* `life` and `delay` are in seconds. */
    float size, growth;  /* It ends at `size + growth`. */
    float heading, spin; /* It sets off along `heading`, and turns through `spin`. */
    float travel;        /* It goes this many cells, slowing to a stop. */
    float rise, delay;
    const char *state; /* Most kinds have their own. A muzzle flash needs its chassis's name. */
    const image *picture;
    double born;
} particle;

typedef struct particles {
    particle items[PARTICLES_MAX];
    int count;
} particles;

/* Does nothing if it would be out of view, or there are as many as the quality allows. */
void particles_add(const draw_context *context, particle particle);
/* Adds about `count` particles like `model`, of varied size, life and travel, within `spread` of
 * its heading. */
void particles_scatter(const draw_context *context, int count, float spread, particle model);
void particles_draw(draw_context *context);

#endif
