#include "common/formats/tiled/frame.h"

#include <math.h>

/* Keeps the rounding of a division from carrying an edge into the next cell. */
static const double SLACK = 1e-6;

spot tiled_turn(double degrees) {
    spot turn = {cos(degrees * M_PI / 180), sin(degrees * M_PI / 180)};
    return fmod(degrees, 90) == 0 ? (spot){round(turn.x), round(turn.y)} : turn;
}

spot tiled_frame_to_map(const tiled_frame *frame, spot own) {
    return (spot){frame->pivot.x + own.x * frame->turn.x - own.y * frame->turn.y,
                  frame->pivot.y + own.x * frame->turn.y + own.y * frame->turn.x};
}

spot tiled_frame_from_map(const tiled_frame *frame, spot on_map) {
    spot away = {on_map.x - frame->pivot.x, on_map.y - frame->pivot.y};
    return (spot){away.x * frame->turn.x + away.y * frame->turn.y,
                  away.y * frame->turn.x - away.x * frame->turn.y};
}

spot tiled_frame_at(const tiled_frame *frame, double across, double down) {
    return tiled_frame_to_map(frame, (spot){frame->corner.x + across * frame->size.x,
                                            frame->corner.y + down * frame->size.y});
}

void tiled_frame_corners(const tiled_frame *frame, spot corners[4]) {
    for (int i = 0; i < 4; i++)
        corners[i] = tiled_frame_at(frame, i == 1 || i == 2, i >= 2);
}

void spots_bounds(const spot *places, int count, spot *low, spot *high) {
    *low = *high = places[0];
    for (int i = 1; i < count; i++) {
        *low = (spot){fmin(low->x, places[i].x), fmin(low->y, places[i].y)};
        *high = (spot){fmax(high->x, places[i].x), fmax(high->y, places[i].y)};
    }
}

static int32_t whole(double coordinate) {
    return (int32_t)floor(fmin(fmax(coordinate + SLACK, -2 * MAP_SIZE_MAX), 2 * MAP_SIZE_MAX));
}

cell spot_cell(spot place) {
    return (cell){whole(place.x), whole(place.y)};
}

cell_range cells_between(const tilemap *map, spot low, spot high) {
    return (cell_range){
        {int_max(whole(low.x), 0), int_max(whole(low.y), 0)},
        {int_min(-whole(-high.x), map->width), int_min(-whole(-high.y), map->height)}};
}
