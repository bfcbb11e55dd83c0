/* Pixels in memory, as textures want them: premultiplied 0xAARRGGBB. */
#ifndef COMMON_PICTURE_BITMAP_H
#define COMMON_PICTURE_BITMAP_H
#include "common/base/memory.h"
#include "common/base/problem.h"

typedef struct bitmap {
    uint32_t *pixels;
    int width, height;
    int stride; /* Pixels from one row to the next. */
} bitmap;

typedef struct pixel_box {
    int x, y, width, height;
} pixel_box;

/* bitmap_create, bitmap_decode and bitmap_load allocate `pixels`, which the caller frees. A PNG may
 * be of any colour type. */
bitmap bitmap_create(int width, int height);
bool bitmap_decode(bytes png, bitmap *decoded, problem *why);
bool bitmap_load(const char *path, bitmap *loaded, problem *why);
/* A PNG file's contents, which the caller frees. */
bytes bitmap_encode(bitmap pixels);

static inline uint32_t *bitmap_row(bitmap pixels, int y) {
    return pixels.pixels + (ptrdiff_t)y * pixels.stride;
}
/* Shares the pixels of `whole`. */
static inline bitmap bitmap_part(bitmap whole, pixel_box part) {
    return (bitmap){bitmap_row(whole, part.y) + part.x, part.width, part.height, whole.stride};
}

void bitmap_clear(bitmap pixels);
void bitmap_fill(bitmap pixels, uint32_t colour);
/* The smallest box that holds every pixel that is not transparent. It is empty if there is none. */
pixel_box bitmap_visible(bitmap pixels);
bool bitmap_is_opaque(bitmap pixels);
/* Gives each pixel of `to` the average of what it covers in `from`: smooth when shrinking, and
 * crisp, as pixel art wants, when enlarging. */
void bitmap_resample(bitmap to, bitmap from);
/* Lays `top` over `bottom`, which is as large. */
void bitmap_overlay(bitmap bottom, bitmap top);

/* A smooth line with round ends, in pixels. One of no length is a disc. It may leave the bitmap. */
typedef struct capsule {
    float from_x, from_y, to_x, to_y, radius;
    uint32_t colour;
} capsule;
void bitmap_stroke(bitmap pixels, capsule line);

/* Multiplies all four channels of a pixel by `share` / 255. */
uint32_t pixel_fade(uint32_t pixel, uint32_t share);

#endif
