#include "client/render/world/floor_plan.h"

#include "client/render/pictures.h"

enum { OVERSAMPLING = 2, PLAN_SIZE_MAX = 1024 };
static const uint32_t FLOOR = 0xc0223650, OUTLINE = 0xff7fa6cf;

static bool is_wall(const tilemap *map, bitmap plan, int x, int y) {
    return x < 0 || y < 0 ||
           tilemap_is_wall(map, (cell){x * map->width / plan.width, y * map->height / plan.height});
}

static uint32_t shade(const tilemap *map, bitmap plan, int x, int y) {
    if (is_wall(map, plan, x, y))
        return 0;
    bool edge = is_wall(map, plan, x - 1, y) || is_wall(map, plan, x + 1, y) ||
                is_wall(map, plan, x, y - 1) || is_wall(map, plan, x, y + 1);
    return edge ? OUTLINE : FLOOR;
}

static void paint(texture *plan, const tilemap *map, int width, int height) {
    bitmap fine = bitmap_create(width * OVERSAMPLING, height * OVERSAMPLING),
           shown = bitmap_create(width, height);
    for (int y = 0; y < fine.height; y++)
        for (int x = 0; x < fine.width; x++)
            bitmap_row(fine, y)[x] = shade(map, fine, x, y);
    bitmap_resample(shown, fine);
    texture_assign(plan, shown);
    free(fine.pixels);
    free(shown.pixels);
}

void floor_plan_draw(texture *plan, canvas *screen, const tilemap *map, rect area, float opacity) {
    int width = int_clamp((int)area.width, 1, PLAN_SIZE_MAX),
        height = int_clamp((int)area.height, 1, PLAN_SIZE_MAX);
    if (plan->width != width || plan->height != height)
        paint(plan, map, width, height);
    canvas_picture(screen, LAYER_TEXT, (patch){plan, {0, 0, (float)width, (float)height}, area},
                   opacity);
}
