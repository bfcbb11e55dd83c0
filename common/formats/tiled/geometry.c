#include "common/formats/tiled/geometry.h"

#include <math.h>

/* Keeps the rounding of a division from carrying an edge into the next cell. */
static const double SLACK = 1e-6;

tiled_point tiled_rotation(double degrees) {
    tiled_point rotation = {cos(degrees * M_PI / 180), sin(degrees * M_PI / 180)};
    return fmod(degrees, 90) == 0 ? (tiled_point){round(rotation.x), round(rotation.y)} : rotation;
}

tiled_point tiled_box_to_map(const tiled_box *box, tiled_point own) {
    return (tiled_point){box->pivot.x + own.x * box->rotation.x - own.y * box->rotation.y,
                         box->pivot.y + own.x * box->rotation.y + own.y * box->rotation.x};
}

tiled_point tiled_box_from_map(const tiled_box *box, tiled_point on_map) {
    tiled_point away = {on_map.x - box->pivot.x, on_map.y - box->pivot.y};
    return (tiled_point){away.x * box->rotation.x + away.y * box->rotation.y,
                         away.y * box->rotation.x - away.x * box->rotation.y};
}

tiled_point tiled_box_at(const tiled_box *box, double across, double down) {
    return tiled_box_to_map(box, (tiled_point){box->corner.x + across * box->size.x,
                                               box->corner.y + down * box->size.y});
}

void tiled_box_corners(const tiled_box *box, tiled_point corners[4]) {
    for (int i = 0; i < 4; i++)
        corners[i] = tiled_box_at(box, i == 1 || i == 2, i >= 2);
}

void tiled_points_bounds(const tiled_point *places, int count, tiled_point *low,
                         tiled_point *high) {
    *low = *high = places[0];
    for (int i = 1; i < count; i++) {
        *low = (tiled_point){fmin(low->x, places[i].x), fmin(low->y, places[i].y)};
        *high = (tiled_point){fmax(high->x, places[i].x), fmax(high->y, places[i].y)};
    }
}

static int32_t whole(double coordinate) {
    return (int32_t)floor(fmin(fmax(coordinate + SLACK, -2 * MAP_SIZE_MAX), 2 * MAP_SIZE_MAX));
}

cell tiled_point_cell(tiled_point place) {
    return (cell){whole(place.x), whole(place.y)};
}

cell_box tiled_cells_between(const tilemap *map, tiled_point low, tiled_point high) {
    return (cell_box){
        {int_max(whole(low.x), 0), int_max(whole(low.y), 0)},
        {int_min(-whole(-high.x), map->width) - 1, int_min(-whole(-high.y), map->height) - 1}};
}
