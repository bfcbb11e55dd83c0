#include "client/render/world/brush.h"

void brush_sprite(const brush *art, layer on, sprite drawn) {
    if (drawn.tint.a < 0.01F)
        return;
    drawn.at = camera_to_screen(art->camera, drawn.at);
    drawn.scale *= art->camera->cell / ART_PIXELS_PER_CELL;
    canvas_sprite(art->canvas, on, &drawn);
}

void brush_halo(const brush *art, layer on, point at, float radius, colour tint) {
    if (art->budget.halos)
        brush_sprite(art, on,
                     (sprite){brush_still(art, "glow", "soft"), at, 2 * radius, .tint = tint,
                              .light = true});
}

void brush_shadow(const brush *art, point at, float radius, float opacity) {
    brush_sprite(art, LAYER_BACKGROUND,
                 (sprite){brush_still(art, "glow", "shadow"), at, 1.25F * radius,
                          .tint = colour_faded(SHADE, opacity), .stretch = 0.6F});
}

void brush_beam(const brush *art, layer on, point from, point to, float width, colour tint) {
    canvas_beam(art->canvas, on, brush_still(art, "glow", "soft"),
                camera_to_screen(art->camera, from), camera_to_screen(art->camera, to),
                width * art->camera->cell, tint);
}

void brush_warp(brush *art, warp bend) {
    if (art->budget.warps == 0 || !camera_sees(art->camera, bend.at, bend.radius))
        return;
    art->budget.warps--;
    bend.at = camera_to_screen(art->camera, bend.at);
    bend.radius *= art->camera->cell;
    canvas_warp(art->canvas, &bend);
}

float brush_spin(const brush *art, double rate) {
    return TURN * (float)fmod(art->scene->time * rate, 1);
}

float brush_pulse(const brush *art, double rate) {
    return art->flashes ? 0.5F + 0.5F * sinf(brush_spin(art, rate)) : 0.5F;
}

float brush_fading(const brush *art, double since, double duration) {
    return 1 - animator_weight(&(animator){EASE_LINEAR, .start = since, .duration = duration},
                               art->scene->time);
}
