#include "common/formats/tiled/rasterize.h"

#include <math.h>

enum { ELLIPSE_POINTS = 32, SAMPLES_PER_CELL = 4 };

typedef struct outline {
    LIST(tiled_point) points;
    bool open, upright_box;
} outline;

static outline outline_of(const tiled_object *object, int tile_size) {
    const tiled_box *box = &object->box;
    outline shape = {.open = tiled_first(object->node, "polyline") != NULL};
    for (const cJSON *point = tiled_first(object->node, shape.open ? "polyline" : "polygon"); point;
         point = point->next)
        LIST_PUSH(shape.points,
                  tiled_box_to_map(box, (tiled_point){tiled_number(point, "x", 0) / tile_size,
                                                      tiled_number(point, "y", 0) / tile_size}));
    if (shape.points.count > 0)
        return shape;
    const cJSON *ellipse = tiled_get(object->node, "ellipse");
    if (ellipse && !cJSON_IsFalse(ellipse)) {
        for (int i = 0; i < ELLIPSE_POINTS; i++) {
            tiled_point rotation = tiled_rotation(360.0 * i / ELLIPSE_POINTS);
            LIST_PUSH(shape.points, tiled_box_at(box, (1 + rotation.x) / 2, (1 + rotation.y) / 2));
        }
        return shape;
    }
    LIST_RESERVE(shape.points, 4);
    tiled_box_corners(box, shape.points.items);
    shape.points.count = 4;
    shape.upright_box = box->rotation.x == 0 || box->rotation.y == 0;
    return shape;
}

static tiled_point point_after(const outline *shape, int i) {
    return shape->points.items[(i + 1) % shape->points.count];
}

static bool contains(const outline *shape, tiled_point place) {
    bool inside = false;
    for (int i = 0; i < shape->points.count; i++) {
        tiled_point a = shape->points.items[i], b = point_after(shape, i);
        inside ^= (a.y > place.y) != (b.y > place.y) &&
                  place.x < a.x + (place.y - a.y) * (b.x - a.x) / (b.y - a.y);
    }
    return inside;
}

static double side_length(const outline *shape, int i) {
    tiled_point a = shape->points.items[i], b = point_after(shape, i);
    return hypot(b.x - a.x, b.y - a.y);
}

static double perimeter_of(const outline *shape) {
    double sum = 0;
    for (int i = 0; i < shape->points.count; i++)
        sum += side_length(shape, i);
    return sum;
}

static double area_of(const outline *shape) {
    double twice = 0;
    for (int i = 0; i < shape->points.count; i++) {
        tiled_point a = shape->points.items[i], b = point_after(shape, i);
        twice += a.x * b.y - b.x * a.y;
    }
    return fabs(twice) / 2;
}

static void paint(tilemap *map, cell at, cell_kind kind) {
    if (kind != CELL_WALL || tilemap_kind(map, at) == CELL_FLOOR)
        tilemap_set_kind(map, at, kind);
}

static void trace(const outline *shape, cell_kind kind, tilemap *map) {
    for (int i = 0; i < shape->points.count - shape->open; i++) {
        tiled_point a = shape->points.items[i], b = point_after(shape, i);
        int steps = (int)(side_length(shape, i) * SAMPLES_PER_CELL) + 1;
        for (int step = 0; step <= steps; step++) {
            cell at = tiled_point_cell(
                (tiled_point){a.x + (b.x - a.x) * step / steps, a.y + (b.y - a.y) * step / steps});
            if (tilemap_contains(map, at))
                paint(map, at, kind);
        }
    }
}

/* Moves two edges to the nearest lines of the grid, keeping at least a cell between them. */
static void snap(double *low, double *high) {
    double middle = floor((*low + *high) / 2);
    *low = ceil(*low - 0.5);
    *high = ceil(*high - 0.5);
    if (*low == *high) {
        *low = middle;
        *high = middle + 1;
    }
}

static void fill(const outline *within, cell_box range, cell_kind kind, tilemap *map) {
    for (cell at = range.min; at.y <= range.max.y; at.y++)
        for (at.x = range.min.x; at.x <= range.max.x; at.x++)
            if (!within || contains(within, (tiled_point){at.x + 0.5, at.y + 0.5}))
                paint(map, at, kind);
}

static cell_box snapped_cells(const tilemap *map, tiled_point low, tiled_point high) {
    snap(&low.x, &high.x);
    snap(&low.y, &high.y);
    return tiled_cells_between(map, low, high);
}

static bool cover(const outline *shape, cell_kind kind, tilemap *map, int64_t *budget) {
    tiled_point low, high;
    tiled_points_bounds(shape->points.items, shape->points.count, &low, &high);
    bool as_box = shape->upright_box || (high.x - low.x <= 1 && high.y - low.y <= 1);
    cell_box range = snapped_cells(map, low, high);
    double perimeter = perimeter_of(shape);
    /* A band of width w has an area of about w times half its perimeter, which gives a shape's mean
     * width. */
    bool thin = !as_box && (shape->open || 2 * area_of(shape) < M_SQRT1_2 * perimeter);
    int64_t area = cell_box_is_empty(range) ? 0 : cell_box_area(range);
    *budget -= (area + 1) * (as_box ? 1 : shape->points.count) +
               (thin ? (int64_t)perimeter * SAMPLES_PER_CELL : 0);
    if (*budget < 0)
        return false;
    if (as_box || !shape->open)
        fill(as_box ? NULL : shape, range, kind, map);
    if (thin)
        trace(shape, kind, map);
    return true;
}

bool tiled_rasterize(const tiled_object *object, int tile_size, cell_kind kind, tilemap *map,
                     int64_t *budget) {
    outline shape = outline_of(object, tile_size);
    bool done = cover(&shape, kind, map, budget);
    free(shape.points.items);
    return done;
}

cell_box tiled_object_cells(const tiled_object *object, int tile_size, const tilemap *map) {
    outline shape = outline_of(object, tile_size);
    tiled_point low, high;
    tiled_points_bounds(shape.points.items, shape.points.count, &low, &high);
    free(shape.points.items);
    return snapped_cells(map, low, high);
}
