/* The canvas's functions for whole textures, beams and distortions. canvas.c defines them. */
#ifndef CLIENT_RENDER_CANVAS_TEXTURES_H
#define CLIENT_RENDER_CANVAS_TEXTURES_H
#include "client/render/canvas.h"
#include "client/render/gl/texture.h"

/* The texels in `source` are stretched over `area`. Each change of texture costs a draw call. */
typedef struct textured_rect {
    const texture *texture;
    rect source, area;
} textured_rect;

/* Returns the part that is within `window`, which may have no width or no height. */
textured_rect textured_rect_crop(textured_rect whole, rect window);

void canvas_picture(canvas *canvas, layer layer, textured_rect textured, float opacity);
/* Draws a picture under the light that canvas_set_light spreads over the whole frame. Light of a
 * quarter of full brightness leaves a picture as it is, and its alpha adds a haze of its colour. */
void canvas_lit_picture(canvas *canvas, layer layer, textured_rect textured);
void canvas_set_light(canvas *canvas, const texture *light, rect source);
/* Draws a line of light, whose cross-section is that of the middle of `profile`. */
void canvas_beam(canvas *canvas, layer layer, const image *profile, point from, point to,
                 float width, colour tint);

/* Copies a disc of the frame, as it is under LAYER_FX, and draws its outer part back stretched. */
typedef struct warp {
    point at;
    float radius;
    float width, strength; /* Both are shares of the radius. */
} warp;
void canvas_warp(canvas *canvas, const warp *warp);

#endif
