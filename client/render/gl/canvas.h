/* The window, and the seven layers that a frame is painted on. Everything is placed in pixels of
 * the frame, from its top left. */
#ifndef CLIENT_RENDER_GL_CANVAS_H
#define CLIENT_RENDER_GL_CANVAS_H

#include <SDL.h>

#include "client/render/gl/texture.h"
#include "client/render/gl/window.h"
#include "client/scene/rect.h"
#include "common/base/memory.h"
#include "common/base/problem.h"
#include "common/picture/sprite_sheet.h"

typedef struct canvas canvas;

/* The layers are listed from back to front. */
typedef enum layer {
    LAYER_BACKGROUND,
    LAYER_BULLETS,
    LAYER_ENEMIES,
    LAYER_BONUS,
    LAYER_FX,
    LAYER_FRONTGROUND,
    LAYER_TEXT,
    LAYER_COUNT
} layer;

typedef struct colour {
    float r, g, b, a;
} colour;

typedef LIST(rect) rect_list;

/* A part of the atlas. Sizes are in its own pixels, 64 to a cell. */
typedef struct image image;

typedef struct sprite {
    const image *image;
    point at;       /* The image's anchor goes here. */
    float scale;    /* One pixel of the image covers this many of the frame. */
    float rotation; /* It is clockwise, in radians. */
    colour tint;
    bool light;    /* Its colour is added to what is behind it. */
    float stretch; /* It lengthens the sprite along its own x axis by this share. */
} sprite;

typedef struct frame_cost {
    int sprites, draw_calls;
} frame_cost;

/* Starts SDL's video, and loads the sheets and fonts. NULL on failure. */
canvas *canvas_create(const window_def *def, problem *why);
void canvas_destroy(canvas *canvas);
SDL_Window *canvas_window(const canvas *canvas);
/* Returns the size of the frame, which fills the window unless it is letterboxed. */
point canvas_size(const canvas *canvas);
/* Returns the size of the window in pixels, which is also that of a saved picture. */
point canvas_window_size(const canvas *canvas);
/* Keeps the frame to this size, in the middle of a black window. Zero fills the window again. Call
 * it before anything is drawn. */
void canvas_letterbox(canvas *canvas, point size);

/* While `spread`, LAYER_TEXT covers the whole window and is placed in its pixels, as are the mouse
 * and an input method. The frame's top is then no lower than `top`. */
void canvas_spread_text(canvas *canvas, bool spread, float top);
/* Returns where the frame is, in the pixels of LAYER_TEXT. */
rect canvas_view(const canvas *canvas);

/* Converts a position in SDL's mouse events to the nearest place in the frame. */
point canvas_from_window(const canvas *canvas, point at);
/* Keeps the mouse in the frame. That starts once the mouse is over the window, and ends when the
 * window loses the focus. Call it every frame. */
void canvas_confine_mouse(canvas *canvas, bool wanted);
/* An input method shows its candidates beside this part of the frame. */
void canvas_place_input_method(canvas *canvas, rect area);

/* Empties the layers, and follows the window's size. */
void canvas_begin(canvas *canvas);
void canvas_sprite(canvas *canvas, layer layer, const sprite *sprite);
void canvas_fill(canvas *canvas, layer layer, rect area, colour tint);
/* Stretches an image's middle over `area`, keeping its corners `border` pixels wide. */
void canvas_panel(canvas *canvas, layer layer, const image *panel, rect area, float border,
                  colour tint);
/* Paints the layers. Then the frame can be saved, and presented. */
frame_cost canvas_paint(canvas *canvas);
/* Returns the whole window as RGB, three bytes a pixel, with the bottom row first. The caller
 * frees it. */
uint8_t *canvas_read(const canvas *canvas);
bool canvas_save(canvas *canvas, const char *path, problem *why);
void canvas_present(canvas *canvas);

/* Asks the Spriter for the frame that a named state of a sheet in assets/sprites shows `time`
 * seconds in. */
const image *canvas_image(const canvas *canvas, const char *sheet, const char *state, double time);
bool canvas_has_image(const canvas *canvas, const char *sheet, const char *state);
/* Returns where another sprite goes on that frame. */
sprite_mount canvas_mount(const canvas *canvas, const char *sheet, const char *state, double time);

typedef enum text_align { ALIGN_LEFT, ALIGN_CENTRE, ALIGN_RIGHT } text_align;
typedef struct text_style {
    float size; /* This is the font's size, in pixels. */
    colour tint;
    text_align align;
    bool bold, shadow;
} text_style;

/* Draws one line of UTF-8 on LAYER_TEXT, with `at` halfway up it, and returns its width. */
float canvas_text(canvas *canvas, point at, const text_style *style, const char *text);
float canvas_text_width(canvas *canvas, const text_style *style, const char *text);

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
/* Shows the sky through a sprite's shape, with the tint added to it. canvas_set_sky spreads the sky
 * over the whole frame, and repeats it as needed. */
void canvas_sky_sprite(canvas *canvas, layer layer, const sprite *sprite);
void canvas_set_sky(canvas *canvas, const texture *sky, rect source);
/* Draws a line of light, whose cross-section is that of the middle of `profile`. */
void canvas_beam(canvas *canvas, layer layer, const image *profile, point from, point to,
                 float width, colour tint);

/* Copies a disc of the frame, as it is under LAYER_ENEMIES, and draws its outer part back
 * stretched. */
typedef struct warp {
    point at;
    float radius;
    float width, strength; /* Both are shares of the radius. */
    colour glow;           /* The ring shines in this hue, as brightly as its alpha says. */
} warp;
void canvas_warp(canvas *canvas, const warp *warp);

#endif
