#include "client/render/paint/bitmap.h"

#include <SDL_image.h>
#include <string.h>

#include "common/base/file.h"
#include "common/base/fixed.h"
#include "common/picture/picture.h"

enum { PNG_BYTES_MAX = 64 * MEGABYTE, EVEN_BYTES = 0x00ff00ff };

bitmap bitmap_create(int width, int height) {
    return (bitmap){NEW_ARRAY(uint32_t, width * height), width, height, width};
}

bool bitmap_decode(bytes png, bitmap *decoded, problem *why) {
    int width, height;
    if (!picture_measure(png, &width, &height, why))
        return false;
    SDL_Surface *stored = IMG_LoadTyped_RW(SDL_RWFromConstMem(png.data, (int)png.size), 1, "PNG");
    SDL_Surface *straight =
        stored ? SDL_ConvertSurfaceFormat(stored, SDL_PIXELFORMAT_ARGB8888, 0) : NULL;
    SDL_FreeSurface(stored);
    if (!straight)
        return FAIL(why, "the PNG is damaged (%s)", SDL_GetError());
    *decoded = bitmap_create(straight->w, straight->h);
    SDL_PremultiplyAlpha(straight->w, straight->h, SDL_PIXELFORMAT_ARGB8888, straight->pixels,
                         straight->pitch, SDL_PIXELFORMAT_ARGB8888, decoded->pixels,
                         4 * straight->w);
    SDL_FreeSurface(straight);
    return true;
}

bool bitmap_load(const char *path, bitmap *loaded, problem *why) {
    bytes png;
    if (!file_read(path, PNG_BYTES_MAX, &png, why))
        return false;
    bool decoded = bitmap_decode(png, loaded, why);
    free(png.data);
    if (!decoded)
        problem_locate(why, "%s", path);
    return decoded;
}

void bitmap_clear(bitmap pixels) {
    for (int y = 0; y < pixels.height; y++)
        memset(bitmap_row(pixels, y), 0, sizeof *pixels.pixels * (size_t)pixels.width);
}

pixel_box bitmap_visible(bitmap pixels) {
    int left = pixels.width, top = pixels.height, right = 0, bottom = 0;
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            if (bitmap_row(pixels, y)[x]) {
                left = int_min(left, x);
                top = int_min(top, y);
                right = int_max(right, x + 1);
                bottom = y + 1;
            }
    return bottom ? (pixel_box){left, top, right - left, bottom - top} : (pixel_box){0};
}

bool bitmap_is_opaque(bitmap pixels) {
    uint32_t shared = UINT32_MAX;
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            shared &= bitmap_row(pixels, y)[x];
    return shared >> 24 == 0xff;
}

/* On a line of `to_size * from_size` units, how many two pixels share. */
static uint32_t overlap(int to, int to_size, int from, int from_size) {
    return (uint32_t)(int_min((to + 1) * from_size, (from + 1) * to_size) -
                      int_max(to * from_size, from * to_size));
}

static uint32_t average_under(bitmap to, int to_x, int to_y, bitmap from) {
    uint64_t sums[4] = {0}, whole = (uint64_t)from.width * (uint64_t)from.height;
    int first_x = to_x * from.width / to.width;
    for (int y = to_y * from.height / to.height; y * to.height < (to_y + 1) * from.height; y++) {
        uint64_t rows = overlap(to_y, to.height, y, from.height);
        for (int x = first_x; x * to.width < (to_x + 1) * from.width; x++) {
            uint64_t weight = rows * overlap(to_x, to.width, x, from.width);
            uint32_t pixel = bitmap_row(from, y)[x];
            for (int channel = 0; channel < 4; channel++)
                sums[channel] += weight * (pixel >> 8 * channel & 0xff);
        }
    }
    double share = 1 / (double)whole;
    uint32_t average = 0;
    for (int channel = 0; channel < 4; channel++)
        average |= (uint32_t)((double)(int64_t)(sums[channel] + whole / 2) * share) << 8 * channel;
    return average;
}

void bitmap_resample(bitmap to, bitmap from) {
    for (int y = 0; y < to.height; y++)
        for (int x = 0; x < to.width; x++)
            bitmap_row(to, y)[x] = average_under(to, x, y, from);
}

/* Multiplies two channels, in the even bytes, by `share` / 255. */
static uint32_t scale_pair(uint32_t pair, uint32_t share) {
    uint32_t product = (pair & EVEN_BYTES) * share + 0x00800080;
    return (product + (product >> 8 & EVEN_BYTES)) >> 8 & EVEN_BYTES;
}

void bitmap_overlay(bitmap bottom, bitmap top) {
    for (int y = 0; y < top.height; y++) {
        uint32_t *under = bitmap_row(bottom, y);
        const uint32_t *over = bitmap_row(top, y);
        for (int x = 0; x < top.width; x++) {
            uint32_t through = 0xff - (over[x] >> 24);
            if (through == 0)
                under[x] = over[x];
            else if (over[x])
                under[x] = over[x] + scale_pair(under[x], through) +
                           (scale_pair(under[x] >> 8, through) << 8);
        }
    }
}
