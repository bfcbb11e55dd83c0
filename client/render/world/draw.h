/* What every part of the renderer draws with, for one frame. It works in cells. */
#ifndef CLIENT_RENDER_WORLD_DRAW_H
#define CLIENT_RENDER_WORLD_DRAW_H
#include "client/render/gl/canvas.h"
#include "client/render/world/lighting.h"
#include "client/render/world/palette.h"
#include "common/base/rng.h"

enum { ART_PIXELS_PER_CELL = 64 };

/* A quality setting allows this much of each effect. */
typedef struct effect_budget {
    int light_density;    /* It is in samples to a cell. */
    int particles, warps; /* No more than these exist at one time. */
    float particle_scale; /* Scales the number of particles in a burst. */
    bool halos;
} effect_budget;

typedef struct draw_context {
    canvas *canvas;
    camera *camera;
    lighting *lighting;
    struct particles *particles;
    struct entity_anims *anims;
    rng *rng;
    const scene *scene;
    effect_budget budget; /* Its `warps` runs down as they are used. */
    bool flashes;
    /* From 0 to 1, this is how much help the player needs to find their own robot. */
    float crowding;
    const struct mode_sprites *mode_sprites;
    int details_left; /* Areas may decorate this many more cells. */
} draw_context;

static inline const image *draw_get_image(const draw_context *context, const char *sheet,
                                          const char *state) {
    return canvas_image(context->canvas, sheet, state, 0);
}
static inline const image *draw_get_animated(const draw_context *context, const char *sheet,
                                             const char *state) {
    return canvas_image(context->canvas, sheet, state, context->scene->time);
}

/* A state whose frames are variants shows one to a second, so a variant's number is the time that
 * asks for it. */
static inline const image *draw_get_variant(const draw_context *context, const char *sheet,
                                            const char *state, int variant) {
    return canvas_image(context->canvas, sheet, state, variant + 0.5);
}

/* Draws as canvas_sprite does, but `at` is in cells, and a scale of 1 is the size that the art
 * was made for. */
void draw_sprite(const draw_context *context, layer layer, sprite sprite);
void draw_sky_sprite(const draw_context *context, sprite sprite);
/* Draws a soft ball of light in the air, if the quality allows. */
void draw_halo(const draw_context *context, layer layer, point at, float radius, colour tint);
void draw_shadow(const draw_context *context, point at, float radius, float opacity);
void draw_beam(const draw_context *context, layer layer, point from, point to, float width,
               colour tint);
/* Draws a state of the "line" sheet, which covers what is behind it, unlike a beam. */
void draw_line(const draw_context *context, const char *state, point from, point to, float width,
               colour tint);
/* Draws a ring on the deck that is filled clockwise from its top, as far as `share`. */
void draw_dial(const draw_context *context, point at, float radius, float share, colour tint);
void draw_warp(draw_context *context, warp warp);
/* Draws a ring of bent light that closes on `at` from `radius`, `rate` times a second. */
void draw_closing_warp(draw_context *context, point at, float radius, double rate, colour glow);

/* Goes from 0 to 1 and back `rate` times a second. With flashing reduced it stays at a half. */
float draw_pulse(const draw_context *context, double rate);
/* Returns an angle that makes `rate` turns a second. */
float draw_spin(const draw_context *context, double rate);
/* Falls from 1 at the time `since` to 0 after `duration`. */
float draw_fade(const draw_context *context, double since, double duration);

static inline float random_between(rng *rng, float low, float high) {
    return lerp(low, high, (float)(rng_next(rng) >> 40) / (float)(1 << 24));
}
/* Returns the same random numbers for a cell in every frame. */
static inline rng random_for_cell(cell at) {
    return (rng){rng_mix((uint64_t)at.x << 32 | (uint32_t)at.y)};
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
