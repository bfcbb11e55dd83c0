#include "server/env/stamps.h"

#include <math.h>
#include <string.h>

#include "common/base/fixed.h"
#include "common/os/file.h"
#include "common/program/log.h"

enum { SAMPLES_A_SIDE_MAX = 4 };

void stamps_free(stamps *all) {
    for (int i = 0; i < all->count; i++) {
        free(all->items[i].pixels.pixels);
        sheet_free(&all->items[i].data);
    }
    free(all->items);
}

static stamp_sheet load(const char *name) {
    file_path stem = file_shipped(file_path_of("assets/sprites/%s", name).text);
    stamp_sheet sheet = {.name = name};
    bytes text = {0};
    problem why;
    if (!file_read(file_path_of("%s.ini", stem.text).text, MEGABYTE, &text, &why) ||
        !sheet_parse(&text, &sheet.data, &why) ||
        !bitmap_load(file_path_of("%s.png", stem.text).text, &sheet.pixels, &why))
        log_error("%s; install the game again", why.text);
    free(text.data);
    return sheet;
}

static const stamp_sheet *find(stamps *all, const char *name) {
    for (int i = 0; i < all->count; i++)
        if (strcmp(all->items[i].name, name) == 0)
            return &all->items[i];
    LIST_PUSH(*all, load(name));
    return &all->items[all->count - 1];
}

/* Empty if the sheet lacks it. */
static bitmap frame_of(const stamp_sheet *sheet, const stamp *shape) {
    const sheet_data *data = &sheet->data;
    const sheet_state *playing = sheet_find(data, shape->state);
    int across = sheet->pixels.width / int_max(data->width, 1);
    if (!playing || across < 1)
        return (bitmap){0};
    int frame = sheet_frame(data, playing, shape->time);
    pixel_box part = {frame % across * data->width, frame / across * data->height, data->width,
                      data->height};
    return part.y + part.height <= sheet->pixels.height ? bitmap_part(sheet->pixels, part)
                                                        : (bitmap){0};
}

/* From a picture's pixels, measured from the anchor, to a frame's. */
typedef struct lens {
    bitmap frame;
    float anchor_x, anchor_y, cosine, sine;
    int samples; /* A side, in each pixel. */
    uint32_t tint;
} lens;

static uint32_t sample(const lens *through, float x, float y) {
    float column = through->anchor_x + x * through->cosine + y * through->sine;
    float row = through->anchor_y + y * through->cosine - x * through->sine;
    bool inside = column >= 0 && row >= 0 && column < (float)through->frame.width &&
                  row < (float)through->frame.height;
    return inside ? bitmap_row(through->frame, (int)row)[(int)column] : 0;
}

static uint32_t shade(const lens *through, float left, float top) {
    int side = through->samples;
    float pitch = 1 / (float)side;
    uint32_t sums[4] = {0}, pixel = 0;
    for (int row = 0; row < side; row++)
        for (int column = 0; column < side; column++) {
            uint32_t found = sample(through, left + ((float)column + 0.5F) * pitch,
                                    top + ((float)row + 0.5F) * pitch);
            for (int channel = 0; channel < 4; channel++)
                sums[channel] += found >> 8 * channel & 0xff;
        }
    for (int channel = 0; channel < 4; channel++)
        pixel |=
            sums[channel] * (through->tint >> 8 * channel & 0xff) / (uint32_t)(255 * side * side)
            << 8 * channel;
    return pixel;
}

void stamps_draw(stamps *all, bitmap picture, stamp shape) {
    const stamp_sheet *sheet = find(all, shape.sheet);
    lens through = {.frame = frame_of(sheet, &shape),
                    .anchor_x = (float)sheet->data.anchor_x,
                    .anchor_y = (float)sheet->data.anchor_y,
                    .cosine = cosf(shape.turn) / shape.scale,
                    .sine = sinf(shape.turn) / shape.scale,
                    .samples = int_clamp((int)ceilf(1 / shape.scale), 2, SAMPLES_A_SIDE_MAX),
                    .tint = 0xff000000 | (shape.tint ? shape.tint : 0xffffff)};
    float reach = shape.scale *
                  hypotf(fmaxf(through.anchor_x, (float)through.frame.width - through.anchor_x),
                         fmaxf(through.anchor_y, (float)through.frame.height - through.anchor_y));
    int right = int_min((int)(shape.x + reach), picture.width - 1);
    int bottom = int_min((int)(shape.y + reach), picture.height - 1);
    for (int y = int_max((int)(shape.y - reach), 0); y <= bottom; y++)
        for (int x = int_max((int)(shape.x - reach), 0); x <= right; x++) {
            uint32_t top = shade(&through, (float)x - shape.x, (float)y - shape.y);
            uint32_t *under = &bitmap_row(picture, y)[x];
            *under = top + pixel_fade(*under, 255 - (top >> 24));
        }
}
