#include "server/env/sprites.h"

#include <math.h>
#include <string.h>

#include "common/base/fixed.h"
#include "common/os/file.h"

enum { SAMPLES_A_SIDE_MAX = 4 };

void soft_sprites_free(soft_sprites *sprites) {
    for (int i = 0; i < sprites->count; i++) {
        free(sprites->items[i].pixels.pixels);
        sprite_sheet_free(&sprites->items[i].data);
    }
    free(sprites->items);
}

static soft_sheet load(const char *name) {
    soft_sheet sheet = {.name = name};
    sprite_sheet_load(file_path_of("sprites/%s", name).text, &sheet.data, &sheet.pixels);
    return sheet;
}

static const soft_sheet *find(soft_sprites *sprites, const char *name) {
    for (int i = 0; i < sprites->count; i++)
        if (strcmp(sprites->items[i].name, name) == 0)
            return &sprites->items[i];
    LIST_PUSH(*sprites, load(name));
    return &sprites->items[sprites->count - 1];
}

/* Returns an empty bitmap if the sheet lacks the frame. */
static bitmap frame_of(const soft_sheet *sheet, const sprite_sheet_state *playing, double time) {
    const sprite_sheet_data *data = &sheet->data;
    return playing ? sprite_sheet_cut(data, sheet->pixels, sprite_sheet_frame(data, playing, time))
                   : (bitmap){0};
}

/* Maps a picture's pixels, measured from the anchor, to a frame's. */
typedef struct sampler {
    bitmap frame;
    float anchor_x, anchor_y, cosine, sine;
    float across; /* It scales the columns alone, and is negative for a mirror image. */
    int samples;  /* Each pixel averages a square of samples with this side. */
    uint32_t tint;
} sampler;

static uint32_t sample(const sampler *sampler, float x, float y) {
    float column = sampler->anchor_x + sampler->across * (x * sampler->cosine + y * sampler->sine);
    float row = sampler->anchor_y + y * sampler->cosine - x * sampler->sine;
    bool inside = column >= 0 && row >= 0 && column < (float)sampler->frame.width &&
                  row < (float)sampler->frame.height;
    return inside ? bitmap_row(sampler->frame, (int)row)[(int)column] : 0;
}

static uint32_t shade(const sampler *sampler, float left, float top) {
    int side = sampler->samples;
    float pitch = 1 / (float)side;
    uint32_t sums[4] = {0}, pixel = 0;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++) {
            uint32_t found = sample(sampler, left + ((float)column + 0.5F) * pitch,
                                    top + ((float)row + 0.5F) * pitch);
            for (int channel = 0; channel < 4; channel++)
                sums[channel] += found >> 8 * channel & 0xff;
        }
    for (int channel = 0; channel < 4; channel++)
        pixel |=
            sums[channel] * (sampler->tint >> 8 * channel & 0xff) / (uint32_t)(255 * side * side)
            << 8 * channel;
    return pixel;
}

static int samples_for(float scale) {
    return int_clamp((int)ceilf(1 / scale), 2, SAMPLES_A_SIDE_MAX);
}

/* Draws all that lies within `reach` of the anchor, which goes to (at_x, at_y). */
static void draw(bitmap picture, const sampler *sampler, float at_x, float at_y, float reach) {
    int right = int_min((int)(at_x + reach), picture.width - 1);
    int bottom = int_min((int)(at_y + reach), picture.height - 1);
    for (int y = int_max((int)(at_y - reach), 0); y <= bottom; y++)
        for (int x = int_max((int)(at_x - reach), 0); x <= right; x++) {
            uint32_t top = shade(sampler, (float)x - at_x, (float)y - at_y);
            uint32_t *under = &bitmap_row(picture, y)[x];
            *under = top + pixel_fade(*under, 255 - (top >> 24));
        }
}

void soft_sprites_draw(soft_sprites *sprites, bitmap picture, soft_sprite sprite) {
    const soft_sheet *sheet = find(sprites, sprite.sheet);
    const sprite_sheet_state *playing = sprite_sheet_find(&sheet->data, sprite.state);
    sampler sampler = {.frame = frame_of(sheet, playing, sprite.time),
                       .across = playing && playing->mirrored ? -1 : 1,
                       .anchor_x = (float)sheet->data.anchor_x,
                       .anchor_y = (float)sheet->data.anchor_y,
                       .cosine = cosf(sprite.turn) / sprite.scale,
                       .sine = sinf(sprite.turn) / sprite.scale,
                       .samples = samples_for(sprite.scale),
                       .tint = 0xff000000 | (sprite.tint ? sprite.tint : 0xffffff)};
    float reach = sprite.scale *
                  hypotf(fmaxf(sampler.anchor_x, (float)sampler.frame.width - sampler.anchor_x),
                         fmaxf(sampler.anchor_y, (float)sampler.frame.height - sampler.anchor_y));
    draw(picture, &sampler, sprite.x, sprite.y, reach);
}

void soft_sprite_stretch(bitmap picture, bitmap frame, pixel_box place, uint32_t opacity) {
    float width = (float)int_max(place.width, 1), height = (float)int_max(place.height, 1),
          side = (float)frame.height;
    sampler sampler = {.frame = frame,
                       .anchor_x = side / 2,
                       .anchor_y = side / 2,
                       .cosine = side / height,
                       .across = height / width,
                       .samples = samples_for(height / side),
                       .tint = opacity * 0x01010101};
    draw(picture, &sampler, (float)place.x + width / 2, (float)place.y + height / 2,
         fmaxf(width, height) / 2);
}
