#include "common/game/sweep.h"

/* How far it is to the edge of the cell, in the direction of travel. */
static int64_t distance_to_edge(fixed position, fixed move) {
    fixed mirrored = position ^ -(move > 0);
    return (mirrored & (FIXED_ONE - 1)) + 1;
}

/* Visits every cell on the line, one edge at a time, so no corner is squeezed through. */
static int32_t sweep_cells(const tilemap *map, unsigned traits, vec2 from, vec2 move) {
    cell at = cell_at(from);
    int64_t length_x = int_abs(move.x), length_y = int_abs(move.y);
    int64_t edge_x = distance_to_edge(from.x, move.x), edge_y = distance_to_edge(from.y, move.y);
    if (tilemap_has(map, at, traits))
        return 0;
    while (edge_x <= length_x || edge_y <= length_y) {
        if (edge_x * length_y <= edge_y * length_x) {
            at.x += int_sign(move.x);
            if (tilemap_has(map, at, traits))
                return (int32_t)((edge_x - 1) * SWEEP_WHOLE / int_max(int_abs(move.x), 1));
            edge_x += FIXED_ONE;
        } else {
            at.y += int_sign(move.y);
            if (tilemap_has(map, at, traits))
                return (int32_t)((edge_y - 1) * SWEEP_WHOLE / int_max(int_abs(move.y), 1));
            edge_y += FIXED_ONE;
        }
    }
    return SWEEP_CLEAR;
}

int32_t sweep_walls(const tilemap *map, vec2 from, vec2 move) {
    return sweep_cells(map, CELL_STOPS_SHOTS, from, move);
}

/* A bit for each kind of cell that has any of the traits, which is quicker to test than a table. */
#define KIND_BIT(kind, name, its_traits, ...)                                                      \
    | (unsigned)((traits & (its_traits)) != 0) << CELL_##kind
static inline unsigned kinds_with(unsigned traits) {
    return 0 CELL_KINDS(KIND_BIT);
}

/* `kind` points into the map's kinds as loaded, of which only cover may have changed. Whole cover
 * has every trait that stops anything, so a cell that was clear is still clear. */
static inline bool stops_at(const tilemap *map, const uint8_t *kind, unsigned traits) {
    return (kinds_with(traits) >> *kind & 1) &&
           (!tilemap_is_changed(map) ||
            tilemap_has(map, tilemap_cell(map, (int)(kind - map->kinds)), traits));
}

/* Visits the same cells as sweep_cells. With both ends on the map, all the cells between are on it
 * too and their number is known, so the loop needs no bounds check. Inlining it makes `traits` a
 * constant. */
__attribute__((always_inline)) static inline bool is_clear(const tilemap *map, unsigned traits,
                                                           vec2 from, vec2 to) {
    if (tilemap_is_changed(map) && !map->changes->only_cover)
        return sweep_cells(map, traits, from, vec2_sub(to, from)) == SWEEP_CLEAR;
    cell first = cell_at(from), last = cell_at(to);
    if (!tilemap_contains(map, first) || !tilemap_contains(map, last))
        return false;
    const uint8_t *kind = &map->kinds[tilemap_index(map, first)];
    if (stops_at(map, kind, traits))
        return false;
    vec2 move = vec2_sub(to, from);
    int64_t length_x = int_abs(move.x), length_y = int_abs(move.y);
    int64_t y_lead =
        distance_to_edge(from.y, move.y) * length_x - distance_to_edge(from.x, move.x) * length_y;
    int64_t across = int_sign(move.x), down = int_sign(move.y) * map->width;
    for (int steps = int_abs(last.x - first.x) + int_abs(last.y - first.y); steps > 0; steps--) {
        int64_t goes_down = -(int64_t)(y_lead < 0); /* A mask: a branch here is unpredictable. */
        kind += across + (goes_down & (down - across));
        y_lead += (goes_down & (length_x + length_y) * FIXED_ONE) - length_y * FIXED_ONE;
        if (stops_at(map, kind, traits))
            return false;
    }
    return true;
}

bool sweep_in_sight(const tilemap *map, vec2 from, vec2 to) {
    return is_clear(map, CELL_STOPS_SHOTS, from, to);
}

typedef struct span {
    int64_t enter, leave;
} span;

/* Narrows `inside` to the time spent between two edges of one axis. */
static bool clip(span *inside, fixed from, fixed move, fixed low, fixed high) {
    if (int_max(from, from + move) < low || int_min(from, from + move) > high)
        return false;
    if (move == 0)
        return true;
    int64_t enter = (int64_t)((move > 0 ? low : high) - from) * SWEEP_WHOLE / move;
    int64_t leave = (int64_t)((move > 0 ? high : low) - from) * SWEEP_WHOLE / move;
    if (enter > inside->enter)
        inside->enter = enter;
    if (leave < inside->leave)
        inside->leave = leave;
    return inside->enter <= inside->leave;
}

int32_t sweep_box(box target, vec2 from, vec2 move) {
    span inside = {0, SWEEP_WHOLE};
    bool meets = clip(&inside, from.x, move.x, target.min.x, target.max.x) &&
                 clip(&inside, from.y, move.y, target.min.y, target.max.y);
    return meets ? (int32_t)inside.enter : SWEEP_CLEAR;
}

vec2 sweep_point(vec2 from, vec2 move, int32_t time) {
    time = int_min(time, SWEEP_WHOLE);
    return (vec2){from.x + (fixed)((int64_t)move.x * time / SWEEP_WHOLE),
                  from.y + (fixed)((int64_t)move.y * time / SWEEP_WHOLE)};
}

fixed sweep_to_edge(vec2 half_size, angle direction) {
    vec2 unit = angle_vector(direction, FIXED_ONE);
    int64_t across = (int64_t)half_size.x * FIXED_ONE / int_max(int_abs(unit.x), 1),
            down = (int64_t)half_size.y * FIXED_ONE / int_max(int_abs(unit.y), 1);
    return (fixed)(across < down ? across : down);
}

/* No wall fits between two corners, so the corners alone decide. */
bool sweep_fits(const tilemap *map, vec2 from, vec2 to, fixed half_size) {
    for (int i = 0; i < 4; i++) {
        vec2 corner = {i & 1 ? half_size : -half_size, i & 2 ? half_size : -half_size};
        if (!is_clear(map, CELL_AVOIDED, vec2_add(from, corner), vec2_add(to, corner)))
            return false;
    }
    return true;
}
