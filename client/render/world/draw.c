#include "client/render/world/draw.h"

static inline sprite in_pixels(const draw_context *context, sprite sprite) {
    sprite.at = camera_to_screen(context->camera, sprite.at);
    sprite.scale *= context->camera->cell / ART_PIXELS_PER_CELL;
    return sprite;
}

void draw_sprite(const draw_context *context, layer layer, sprite sprite) {
    if (sprite.tint.a < 0.01F)
        return;
    sprite = in_pixels(context, sprite);
    canvas_sprite(context->canvas, layer, &sprite);
}

void draw_sky_sprite(const draw_context *context, sprite sprite) {
    sprite = in_pixels(context, sprite);
    canvas_sky_sprite(context->canvas, LAYER_BACKGROUND, &sprite);
}

void draw_halo(const draw_context *context, layer layer, point at, float radius, colour tint) {
    if (context->budget.halos)
        draw_sprite(context, layer,
                    (sprite){draw_get_image(context, "glow", "soft"), at, 2 * radius, .tint = tint,
                             .light = true});
}

void draw_shadow(const draw_context *context, point at, float radius, float opacity) {
    draw_sprite(context, LAYER_BACKGROUND,
                (sprite){draw_get_image(context, "glow", "shadow"), at, 1.25F * radius,
                         .tint = colour_faded(SHADE, opacity), .stretch = 0.6F});
}

void draw_beam(const draw_context *context, layer layer, point from, point to, float width,
               colour tint) {
    canvas_beam(context->canvas, layer, draw_get_image(context, "glow", "soft"),
                camera_to_screen(context->camera, from), camera_to_screen(context->camera, to),
                width * context->camera->cell, tint);
}

void draw_line(const draw_context *context, const char *state, point from, point to, float width,
               colour tint) {
    /* The picture is a square of half a cell. */
    draw_sprite(context, LAYER_BULLETS,
                (sprite){draw_get_image(context, "line", state), point_lerp(from, to, 0.5F),
                         2 * width, point_heading(point_sub(to, from)), tint,
                         .stretch = point_distance(from, to) / width - 1});
}

void draw_dial(const draw_context *context, point at, float radius, float share, colour tint) {
    enum { SEGMENTS = 24 };
    const image *segment = draw_get_image(context, "touch", "segment");
    float scale = radius / 1.5F; /* The pictures have a radius of a cell and a half. */
    for (int i = 0; i < SEGMENTS; i++) {
        float filled = SDL_clamp(share * SEGMENTS - (float)i, 0, 1);
        draw_sprite(
            context, LAYER_BACKGROUND,
            (sprite){segment, at, scale, TURN * ((float)i / SEGMENTS - 0.25F),
                     .tint = colour_mix(colour_faded(SHADE, 0.55F * tint.a), tint, filled)});
    }
}

void draw_warp(draw_context *context, warp warp) {
    if (context->budget.warps == 0 || !camera_sees(context->camera, warp.at, warp.radius))
        return;
    context->budget.warps--;
    warp.at = camera_to_screen(context->camera, warp.at);
    warp.radius *= context->camera->cell;
    canvas_warp(context->canvas, &warp);
}

void draw_closing_warp(draw_context *context, point at, float radius, double rate, colour glow) {
    float closed = draw_spin(context, rate) / TURN, swell = sinf(closed * TURN / 2);
    float now = lerp(radius, 0.45F, closed * closed);
    draw_warp(context, (warp){at, now, fminf(0.5F / now, 1), 0.13F * swell / now,
                              colour_faded(glow, swell)});
}

float draw_spin(const draw_context *context, double rate) {
    return TURN * (float)fmod(context->scene->time * rate, 1);
}

float draw_pulse(const draw_context *context, double rate) {
    return context->flashes ? 0.5F + 0.5F * sinf(draw_spin(context, rate)) : 0.5F;
}

float draw_fade(const draw_context *context, double since, double duration) {
    return 1 - animator_weight(&(animator){EASE_LINEAR, .start = since, .duration = duration},
                               context->scene->time);
}
