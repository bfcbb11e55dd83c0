#include "client/render/world/floor_plan.h"

#include <string.h>

#include "client/render/gl/colour.h"
#include "common/map/scenery.h"

enum { OVERSAMPLING = 2, PLAN_SIZE_MAX = 1024, WHOLE_SIZE = 768 };
/* The plan is painted again each time that the view moves by this many cells. */
enum { STRIDE = 32 };
static const uint32_t FLOOR = 0xc0223650, WALL_EDGE = 0xff7fa6cf, PIT_EDGE = 0xff6e6844;

/* A station's districts have their own floors, so these tell them apart on a plan. */
static const uint32_t floor_tints[] = {
    [SCENERY_CAST_IRON] = 0xc02e2c38, [SCENERY_SHIELDING] = 0xc01a4448,
    [SCENERY_PAVING] = 0xc0484234,    [SCENERY_TURF] = 0xc0224626,
    [SCENERY_FIREBRICK] = 0xc0502a20, [SCENERY_REGOLITH] = 0xc03c3250,
    [SCENERY_ICE] = 0xc0385468,       [SCENERY_FLAGSTONES] = 0xc0443644,
};

/* Which of those each tile of the built-in sheet belongs to. The floors are all in this part. */
enum { SHEET_COLUMNS = 16, SHEET_ROWS = 64 };
typedef struct floor_index {
    uint8_t floors[SHEET_ROWS][SHEET_COLUMNS];
} floor_index;

static bool is_indexed(tile t) {
    return t && tile_row(t) < SHEET_ROWS && tile_column(t) < SHEET_COLUMNS;
}

static floor_index index_floors(const tilemap *map) {
    floor_index index = {0};
    for (int floor = 0; map->tileset == TILESET_BUILTIN && floor < COUNT_OF(floor_tints); floor++) {
        const scenery_picture *picture = &scenery_pictures[floor];
        for (int i = 0; floor_tints[floor] && i < picture->width * picture->height; i++) {
            tile t = picture->tiles[i];
            if (is_indexed(t))
                index.floors[tile_row(t)][tile_column(t)] = (uint8_t)floor;
        }
    }
    return index;
}

static uint32_t floor_colour(const floor_index *index, tile ground) {
    int floor = is_indexed(ground) ? index->floors[tile_row(ground)][tile_column(ground)] : 0;
    return floor ? floor_tints[floor] : FLOOR;
}

/* All are duller than the blips that are drawn over them. */
uint32_t floor_plan_colour(cell_kind kind) {
    if (cell_kind_is_conveyor(kind))
        return 0xff2a5c66;
    switch (kind) {
    case CELL_WALL:
    case CELL_PIT: return 0;
    case CELL_CRATE:
    case CELL_CRATE_CRACKED: return 0xff705838;
    case CELL_BARREL: return 0xff70342c;
    case CELL_BARREL_LIT: return 0xffffb050;
    case CELL_STEAM: return 0xff5a6a7c;
    case CELL_TELEPORTER: return 0xffc878f0;
    default: return FLOOR;
    }
}

void floor_plan_free(floor_plan *plan) {
    texture_free(&plan->texture);
    free(plan->fine.pixels);
    free(plan->smoothed.pixels);
    *plan = (floor_plan){0};
}

static cell cell_under(const floor_plan *plan, int x, int y) {
    pixel_box cells = plan->cells;
    return (cell){cells.x + x * cells.width / plan->fine.width,
                  cells.y + y * cells.height / plan->fine.height};
}

/* The plan is of the map as it was loaded, so that no change in play repaints it. */
static cell_kind kind_at(const floor_plan *plan, const tilemap *map, int x, int y) {
    cell at = cell_under(plan, x, y);
    return x < 0 || y < 0 || !tilemap_contains(map, at) ? CELL_WALL
                                                        : map->kinds[tilemap_index(map, at)];
}

static uint32_t shade(const floor_plan *plan, const tilemap *map, const floor_index *index, int x,
                      int y) {
    cell_kind kind = kind_at(plan, map, x, y);
    if (cell_kind_has(kind, CELL_AVOIDED))
        return floor_plan_colour(kind);
    unsigned beside = 1U << kind_at(plan, map, x - 1, y) | 1U << kind_at(plan, map, x + 1, y) |
                      1U << kind_at(plan, map, x, y - 1) | 1U << kind_at(plan, map, x, y + 1);
    if (beside & (1U << CELL_WALL | 1U << CELL_PIT))
        return beside & 1U << CELL_WALL ? WALL_EDGE : PIT_EDGE;
    if (kind != CELL_FLOOR)
        return floor_plan_colour(kind);
    return floor_colour(index, map->layers[0].tiles[tilemap_index(map, cell_under(plan, x, y))]);
}

static void draw_changes(canvas *canvas, const tilemap *map, rect cells, rect area, float opacity) {
    if (!tilemap_is_changed(map))
        return;
    const cell_changes *changes = map->changes;
    float side = area.width / cells.width;
    for (int i = cell_changes_seek(changes, (cell){0, (int)ceilf(cells.y)});
         i < changes->count && (float)changes->items[i].y + 1 <= cells.y + cells.height; i++) {
        const cell_change *change = &changes->items[i];
        point at = {(float)change->x - cells.x, (float)change->y - cells.y};
        if (at.x >= 0 && at.x + 1 <= cells.width)
            canvas_fill(
                canvas, LAYER_TEXT, (rect){area.x + at.x * side, area.y + at.y * side, side, side},
                colour_faded(colour_of(floor_plan_colour((cell_kind)change->kind)), opacity));
    }
}

static void paint(floor_plan *plan, const tilemap *map, pixel_box cells) {
    plan->cells = cells;
    floor_index index = index_floors(map);
    for (int y = 0; y < plan->fine.height; y++)
        for (int x = 0; x < plan->fine.width; x++)
            bitmap_row(plan->fine, y)[x] = shade(plan, map, &index, x, y);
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
    draw_changes(canvas, map, (rect){0, 0, (float)map->width, (float)map->height}, area, opacity);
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
    draw_changes(canvas, map, cells, area, opacity);
}
