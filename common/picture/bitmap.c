#include "common/picture/bitmap.h"

#include <math.h>
#include <string.h>

#include "common/base/fixed.h"

enum { EVEN_BYTES = 0x00ff00ff };

bitmap bitmap_create(int width, int height) {
    return (bitmap){NEW_ARRAY(uint32_t, width * height), width, height, width};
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

/* How much a pixel of one row overlaps a pixel of the other, when both rows are stretched to
 * `to_size * from_size` units. */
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

uint32_t pixel_fade(uint32_t pixel, uint32_t share) {
    return scale_pair(pixel, share) | scale_pair(pixel >> 8, share) << 8;
}

static void lay_pixel(uint32_t *under, uint32_t over) {
    uint32_t through = 0xff - (over >> 24);
    if (through == 0)
        *under = over;
    else if (over)
        *under = over + pixel_fade(*under, through);
}

void bitmap_overlay(bitmap bottom, bitmap top) {
    for (int y = 0; y < top.height; y++) {
        uint32_t *under = bitmap_row(bottom, y);
        const uint32_t *over = bitmap_row(top, y);
        for (int x = 0; x < top.width; x++)
            lay_pixel(&under[x], over[x]);
    }
}

void bitmap_fill(bitmap pixels, uint32_t colour) {
    for (int y = 0; y < pixels.height; y++)
        for (int x = 0; x < pixels.width; x++)
            bitmap_row(pixels, y)[x] = colour;
}

static float distance_to(capsule line, float x, float y) {
    float dx = line.to_x - line.from_x, dy = line.to_y - line.from_y;
    x -= line.from_x;
    y -= line.from_y;
    float along =
        dx != 0 || dy != 0 ? fminf(fmaxf((x * dx + y * dy) / (dx * dx + dy * dy), 0), 1) : 0;
    return hypotf(x - along * dx, y - along * dy);
}

void bitmap_stroke(bitmap pixels, capsule line) {
    float reach = line.radius + 0.5F;
    int left = int_max((int)(fminf(line.from_x, line.to_x) - reach), 0),
        right = int_min((int)(fmaxf(line.from_x, line.to_x) + reach), pixels.width - 1),
        top = int_max((int)(fminf(line.from_y, line.to_y) - reach), 0),
        bottom = int_min((int)(fmaxf(line.from_y, line.to_y) + reach), pixels.height - 1);
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            float covered = fminf(reach - distance_to(line, (float)x + 0.5F, (float)y + 0.5F), 1);
            if (covered > 0)
                lay_pixel(&bitmap_row(pixels, y)[x],
                          pixel_fade(line.colour, (uint32_t)(covered * 255)));
        }
}
