#include "client/render/world/lighting.h"

#include <string.h>

#include "client/render/pictures.h"

#define BRIGHTEST 0.62F /* What any amount of light adds to the deck, at most. */
#define WALL_SHARE 0.45F
#define GLOOM_MIDDLE 0.10F
#define GLOOM_CORNER 0.52F

void lighting_free(lighting *lamps) {
    free(lamps->sums);
    free(lamps->grid.pixels);
    texture_free(&lamps->surface);
    *lamps = (lighting){0};
}

void lighting_begin(lighting *lamps, canvas *screen, const camera *eye, int density) {
    int width = ((int)(eye->frame.x / eye->cell) + 4) * density,
        height = ((int)(eye->frame.y / eye->cell) + 4) * density;
    if (lamps->grid.width != width || lamps->grid.height != height) {
        lighting_free(lamps);
        if (density == 0)
            return;
        lamps->sums = NEW_ARRAY(colour, width * height);
        lamps->grid = bitmap_create(width, height);
        texture_resize(&lamps->surface, width, height);
    }
    if (density == 0)
        return;
    cell_span seen = camera_cells(eye);
    lamps->density = density;
    lamps->first = (cell){seen.first.x - 1, seen.first.y - 1};
    memset(lamps->sums, 0, sizeof(colour) * (size_t)(width * height));
    point corner = point_sub(camera_to_cells(eye, (point){0}),
                             (point){(float)lamps->first.x, (float)lamps->first.y});
    float scale = (float)density / eye->cell;
    rect source = {corner.x * (float)density, corner.y * (float)density, eye->frame.x * scale,
                   eye->frame.y * scale};
    canvas_picture(screen, LAYER_BACKGROUND, &lamps->surface, source,
                   (rect){0, 0, eye->frame.x, eye->frame.y}, 1);
}

/* In samples, with whole numbers at their middles. */
static point on_grid(const lighting *lamps, point cells) {
    float density = (float)lamps->density;
    return (point){(cells.x - (float)lamps->first.x) * density - 0.5F,
                   (cells.y - (float)lamps->first.y) * density - 0.5F};
}

void lighting_add(lighting *lamps, point at, float radius, colour tint) {
    if (lamps->density == 0 || radius <= 0)
        return;
    point middle = on_grid(lamps, at);
    float reach = radius * (float)lamps->density, falloff = 1 / (reach * reach);
    int left = int_max((int)(middle.x - reach + 1), 0),
        right = int_min((int)(middle.x + reach), lamps->grid.width - 1);
    int top = int_max((int)(middle.y - reach + 1), 0),
        bottom = int_min((int)(middle.y + reach), lamps->grid.height - 1);
    for (int y = top; y <= bottom; y++)
        for (int x = left; x <= right; x++) {
            point gap = {(float)x - middle.x, (float)y - middle.y};
            float near = SDL_max(1 - (gap.x * gap.x + gap.y * gap.y) * falloff, 0);
            float strength = near * near * near * tint.a;
            colour *sum = &lamps->sums[y * lamps->grid.width + x];
            *sum = (colour){sum->r + tint.r * strength, sum->g + tint.g * strength,
                            sum->b + tint.b * strength, sum->a + strength};
        }
}

/* Bright light levels off with its hue intact, so that shots stand out against their own glow. */
static uint32_t expose(colour sum, float share, float gloom) {
    float gain = 255 * BRIGHTEST * share / (1.6F + sum.a);
    return (uint32_t)(255 * gloom / (1 + 4 * sum.a)) << 24 | (uint32_t)(sum.r * gain) << 16 |
           (uint32_t)(sum.g * gain) << 8 | (uint32_t)(sum.b * gain);
}

static float share_of_light(const mosaic *deck, const tilemap *map, cell at) {
    return !tilemap_is_wall(map, at) ? 1 : mosaic_cover(deck, at) == COVER_FULL ? WALL_SHARE : 0;
}

void lighting_finish(lighting *lamps, const mosaic *deck, const tilemap *map, const camera *eye) {
    int density = lamps->density;
    if (density == 0)
        return;
    point middle = on_grid(lamps, camera_to_cells(eye, point_scale(eye->frame, 0.5F)));
    point half = point_scale(eye->frame, 0.5F * (float)density / eye->cell);
    for (int y = 0; y < lamps->grid.height; y++)
        for (int x = 0; x < lamps->grid.width; x++) {
            point out = {((float)x - middle.x) / half.x, ((float)y - middle.y) / half.y};
            float gloom =
                lerp(GLOOM_MIDDLE, GLOOM_CORNER, SDL_min((out.x * out.x + out.y * out.y) / 2, 1));
            cell at = {lamps->first.x + x / density, lamps->first.y + y / density};
            colour sum = lamps->sums[y * lamps->grid.width + x];
            bitmap_row(lamps->grid, y)[x] =
                expose(sum, sum.a > 0 ? share_of_light(deck, map, at) : 0, gloom);
        }
    texture_write(&lamps->surface, 0, 0, lamps->grid);
}
