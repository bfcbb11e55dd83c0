/* Quads, gathered in order and drawn in as few instanced calls as their textures allow. */
#ifndef CLIENT_RENDER_GL_BATCH_H
#define CLIENT_RENDER_GL_BATCH_H
#include "client/render/gl/atlas.h"

typedef enum shading {
    SHADING_TINTED,
    SHADING_UNTINTED, /* Replaces SHADING_TINTED where every tint is white, which is faster. */
    SHADING_PLAIN,    /* Ignores the tint, which makes it several times faster in software. */
    SHADING_LIT,      /* Takes its colour from gl_pipeline_set_light, and not the tint. */
    SHADING_SKY,      /* Shows the picture from gl_pipeline_set_sky, through the quad's shape. */
    SHADING_WARP,     /* Bends a copy of the frame; batch.c has the meaning of the tint. */
    SHADING_COUNT
} shading;

typedef struct quad {
    point at;
    float rotation;
    uint8_t tint[4]; /* It is premultiplied, so that with no alpha it adds light. */
    bounds extent;   /* It is measured from `at`, before the rotation. */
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

typedef struct gl_pipeline {
    unsigned programs[SHADING_COUNT];
    int frame_uniforms[SHADING_COUNT], area_uniforms[SHADING_COUNT];
    unsigned layout, buffers[2];
    shading latest;
} gl_pipeline;

bool gl_pipeline_start(gl_pipeline *pipeline, problem *why);
void gl_pipeline_stop(gl_pipeline *pipeline);
/* In these, `area` is the part of the texture that covers the frame, from 0 to 1. */
void gl_pipeline_set_light(gl_pipeline *pipeline, const texture *light, bounds area);
void gl_pipeline_set_sky(gl_pipeline *pipeline, const texture *sky, bounds area);
void gl_pipeline_draw(gl_pipeline *pipeline, const batch *batch, point frame_size);

/* Makes room for all that a match will put in it. */
batch batch_create(void);
void batch_free(batch *batch);

static inline void batch_clear(batch *batch) {
    batch->quads.count = batch->runs.count = 0;
}

/* The caller fills in the quad. */
static inline quad *batch_add(batch *batch, shading shading, const texture *texture) {
    const batch_run *end = batch->runs.items + batch->runs.count;
    if (batch->runs.count == 0 || end[-1].shading != shading || end[-1].texture != texture->name)
        LIST_PUSH(batch->runs, (batch_run){shading, texture->name, batch->quads.count});
    LIST_RESERVE(batch->quads, batch->quads.count + 1);
    return &batch->quads.items[batch->quads.count++];
}

#endif
