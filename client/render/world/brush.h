/* What every part of the stage draws with, for one frame. It works in cells. */
#ifndef CLIENT_RENDER_WORLD_BRUSH_H
#define CLIENT_RENDER_WORLD_BRUSH_H
#include "client/render/pictures.h"
#include "client/render/world/lighting.h"
#include "client/render/world/palette.h"
#include "common/base/rng.h"

enum { ART_PIXELS_PER_CELL = 64 };

/* What a quality setting pays for. */
typedef struct detail {
    int light_density;    /* Samples to a cell. */
    int particles, warps; /* At one time. */
    float plenty;         /* Scales the number of particles in a burst. */
    bool halos;
} detail;

typedef struct brush {
    canvas *canvas;
    camera *camera;
    lighting *lighting;
    struct particles *dust;
    struct cast *actors;
    rng *random;
    const scene *scene;
    detail budget; /* Its `warps` runs down as they are used. */
    bool flashes;
    float crowding; /* From 0 to 1: how much help the player needs to find its own robot. */
} brush;

static inline const image *brush_still(const brush *art, const char *sheet, const char *state) {
    return canvas_image(art->canvas, sheet, state, 0);
}
static inline const image *brush_playing(const brush *art, const char *sheet, const char *state) {
    return canvas_image(art->canvas, sheet, state, art->scene->time);
}

/* As canvas_sprite, but `at` is in cells, and a scale of 1 is the size that the art was made for.
 */
void brush_sprite(const brush *art, layer on, sprite drawn);
/* A soft ball of light in the air, if the quality allows. */
void brush_halo(const brush *art, layer on, point at, float radius, colour tint);
void brush_shadow(const brush *art, point at, float radius, float opacity);
void brush_beam(const brush *art, layer on, point from, point to, float width, colour tint);
void brush_warp(brush *art, warp bend);

/* From 0 to 1 and back, `rate` times a second; or steady at a half, with flashing reduced. */
float brush_pulse(const brush *art, double rate);
/* An angle that makes `rate` turns a second. */
float brush_spin(const brush *art, double rate);
/* From 1 at the time `since` to 0 after `duration`. */
float brush_fading(const brush *art, double since, double duration);

static inline float random_between(rng *random, float low, float high) {
    return lerp(low, high, (float)(rng_next(random) >> 40) / (float)(1 << 24));
}
static inline point point_ahead(point from, float heading, float distance) {
    return point_add(from, point_polar(heading, distance));
}
static inline point point_below(point from, float distance) {
    return (point){from.x, from.y + distance};
}
static inline float point_heading(point along) {
    return atan2f(along.y, along.x);
}

#endif
