/* Quads, gathered in order and drawn in as few instanced calls as their textures allow. */
#ifndef CLIENT_RENDER_PAINT_BATCH_H
#define CLIENT_RENDER_PAINT_BATCH_H
#include "client/render/paint/atlas.h"

typedef enum shading {
    SHADING_TINTED,
    SHADING_UNTINTED, /* Takes its place where every tint is white, as in a sky full of bullets. */
    SHADING_PLAIN,    /* Ignores the tint, which makes it several times faster in software. */
    SHADING_LIT,      /* By painter_set_light, and not by the tint. */
    SHADING_WARP,     /* Bends a copy of the frame; batch.c has the meaning of the tint. */
    SHADING_COUNT
} shading;

typedef struct quad {
    point at;
    float rotation;
    uint8_t tint[4]; /* Premultiplied, so that with no alpha it adds light. */
    bounds extent;   /* Round `at`, before the rotation. */
    bounds source;
} quad;

typedef struct batch_run {
    shading shading;
    unsigned texture;
    int first;
} batch_run;

typedef struct batch {
    LIST(quad) quads;
    LIST(batch_run) runs;
} batch;

typedef struct painter {
    unsigned programs[SHADING_COUNT];
    int frame_uniforms[SHADING_COUNT], light_uniform;
    unsigned layout, buffers[2];
    shading latest;
} painter;

bool painter_start(painter *gpu, problem *why);
void painter_stop(painter *gpu);
/* `area` is the part of `light` that covers the frame, from 0 to 1. */
void painter_set_light(painter *gpu, const texture *light, bounds area);
void painter_draw(painter *gpu, const batch *drawn, point frame_size);

/* Makes room for all that a match will put in it. */
batch batch_create(void);
void batch_free(batch *gathered);

static inline void batch_clear(batch *gathered) {
    gathered->quads.count = gathered->runs.count = 0;
}

/* The caller fills in the quad. */
static inline quad *batch_add(batch *gathered, shading how, const texture *surface) {
    const batch_run *end = gathered->runs.items + gathered->runs.count;
    if (gathered->runs.count == 0 || end[-1].shading != how || end[-1].texture != surface->name)
        LIST_PUSH(gathered->runs, (batch_run){how, surface->name, gathered->quads.count});
    LIST_RESERVE(gathered->quads, gathered->quads.count + 1);
    return &gathered->quads.items[gathered->quads.count++];
}

#endif
