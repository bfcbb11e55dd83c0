#include "client/render/world/floor_plan.h"

#include <string.h>

#include "client/render/canvas.h"

enum { OVERSAMPLING = 2, PLAN_SIZE_MAX = 1024, WHOLE_SIZE = 768 };
/* The plan is painted again each time that the view moves by this many cells. */
enum { STRIDE = 32 };
static const uint32_t FLOOR = 0xc0223650, OUTLINE = 0xff7fa6cf;

void floor_plan_free(floor_plan *plan) {
    texture_free(&plan->texture);
    free(plan->fine.pixels);
    free(plan->smoothed.pixels);
    *plan = (floor_plan){0};
}

static bool is_wall(const floor_plan *plan, const tilemap *map, int x, int y) {
    pixel_box cells = plan->cells;
    return x < 0 || y < 0 ||
           tilemap_is_wall(map, (cell){cells.x + x * cells.width / plan->fine.width,
                                       cells.y + y * cells.height / plan->fine.height});
}

static uint32_t shade(const floor_plan *plan, const tilemap *map, int x, int y) {
    if (is_wall(plan, map, x, y))
        return 0;
    bool edge = is_wall(plan, map, x - 1, y) || is_wall(plan, map, x + 1, y) ||
                is_wall(plan, map, x, y - 1) || is_wall(plan, map, x, y + 1);
    return edge ? OUTLINE : FLOOR;
}

static void paint(floor_plan *plan, const tilemap *map, pixel_box cells) {
    plan->cells = cells;
    for (int y = 0; y < plan->fine.height; y++)
        for (int x = 0; x < plan->fine.width; x++)
            bitmap_row(plan->fine, y)[x] = shade(plan, map, x, y);
    bitmap_resample(plan->smoothed, plan->fine);
    texture_assign(&plan->texture, plan->smoothed);
}

static void prepare(floor_plan *plan, const tilemap *map, pixel_box held, int width, int height) {
    if (plan->texture.width != width || plan->texture.height != height) {
        floor_plan_free(plan);
        plan->fine = bitmap_create(width * OVERSAMPLING, height * OVERSAMPLING);
        plan->smoothed = bitmap_create(width, height);
    }
    if (memcmp(&plan->cells, &held, sizeof held) != 0)
        paint(plan, map, held);
}

void floor_plan_draw_whole(floor_plan *plan, canvas *canvas, const tilemap *map, rect area,
                           float opacity) {
    int longest = int_max(map->width, map->height);
    int width = int_max(WHOLE_SIZE * map->width / longest, 1),
        height = int_max(WHOLE_SIZE * map->height / longest, 1);
    prepare(plan, map, (pixel_box){0, 0, map->width, map->height}, width, height);
    canvas_picture(canvas, LAYER_TEXT,
                   (textured_rect){&plan->texture, {0, 0, (float)width, (float)height}, area},
                   opacity);
}

void floor_plan_draw(floor_plan *plan, canvas *canvas, const tilemap *map, rect cells, rect area,
                     float opacity) {
    pixel_box held = {(int)cells.x / STRIDE * STRIDE, (int)cells.y / STRIDE * STRIDE,
                      (int)ceilf(cells.width) + STRIDE, (int)ceilf(cells.height) + STRIDE};
    int width = int_clamp((int)(area.width / cells.width * (float)held.width), 1, PLAN_SIZE_MAX),
        height =
            int_clamp((int)(area.height / cells.height * (float)held.height), 1, PLAN_SIZE_MAX);
    prepare(plan, map, held, width, height);
    point texels = {(float)width / (float)held.width, (float)height / (float)held.height};
    rect source = {(cells.x - (float)held.x) * texels.x, (cells.y - (float)held.y) * texels.y,
                   cells.width * texels.x, cells.height * texels.y};
    canvas_picture(canvas, LAYER_TEXT, (textured_rect){&plan->texture, source, area}, opacity);
}
