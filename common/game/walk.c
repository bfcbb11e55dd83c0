#include "common/game/walk.h"

#include <assert.h>

typedef enum axis { X, Y } axis;

/* The map, and the traits of the cells that stop this move. */
typedef struct obstacles {
    const tilemap *map;
    unsigned traits;
} obstacles;

static inline bool is_blocked(obstacles solid, axis forward, fixed along, fixed across) {
    return tilemap_has(solid.map,
                       cell_at(forward == X ? (vec2){along, across} : (vec2){across, along}),
                       solid.traits);
}

static fixed cell_start(fixed position) {
    return position & ~(FIXED_ONE - 1);
}

static fixed slide(obstacles solid, axis forward, fixed along, fixed across, fixed step) {
    fixed front = along + step + int_sign(step) * WALK_HALF_SIZE;
    if (!is_blocked(solid, forward, front, across - WALK_HALF_SIZE) &&
        !is_blocked(solid, forward, front, across + WALK_HALF_SIZE))
        return along + step;
    return step > 0 ? cell_start(front) - 1 - WALK_HALF_SIZE
                    : cell_start(front) + FIXED_ONE + WALK_HALF_SIZE;
}

/* The sideways move that would clear a wall which only one front corner meets. */
static fixed way_round(obstacles solid, axis forward, fixed along, fixed across, fixed step) {
    fixed front = along + int_sign(step) * (WALK_HALF_SIZE + 1);
    fixed low = across - WALK_HALF_SIZE, high = across + WALK_HALF_SIZE;
    bool low_blocked = is_blocked(solid, forward, front, low),
         high_blocked = is_blocked(solid, forward, front, high);
    if (low_blocked == high_blocked)
        return 0;
    return low_blocked ? cell_start(high) - low : cell_start(high) - 1 - high;
}

/* Spends what a wall took from the step on getting round it, unless the walker heads elsewhere. */
static fixed ease(obstacles solid, axis forward, fixed along, fixed across, fixed lost,
                  fixed sideways) {
    if (int_abs(lost) <= 2 * int_abs(sideways))
        return across;
    fixed spare = int_abs(lost) - int_abs(sideways);
    return across + int_clamp(way_round(solid, forward, along, across, lost), -spare, spare);
}

static vec2 step_among(obstacles solid, vec2 from, vec2 step) {
    assert(int_abs(step.x) < FIXED_ONE && int_abs(step.y) < FIXED_ONE);
    vec2 to = from;
    if (step.x)
        to.x = slide(solid, X, to.x, to.y, step.x);
    if (step.y)
        to.y = slide(solid, Y, to.y, to.x, step.y);
    vec2 lost = vec2_sub(vec2_add(from, step), to);
    to.y = ease(solid, X, to.x, to.y, lost.x, step.y);
    to.x = ease(solid, Y, to.y, to.x, lost.y, step.x);
    return to;
}

/* Whether a walker has floor under all of it, wherever it is between the two places. It looks at
 * the corners alone, and so is false if there are cells between those. */
static inline bool has_footing_between(const tilemap *map, vec2 a, vec2 b) {
    cell first =
        cell_at((vec2){int_min(a.x, b.x) - WALK_HALF_SIZE, int_min(a.y, b.y) - WALK_HALF_SIZE});
    cell last =
        cell_at((vec2){int_max(a.x, b.x) + WALK_HALF_SIZE, int_max(a.y, b.y) + WALK_HALF_SIZE});
    return last.x - first.x <= 1 && last.y - first.y <= 1 &&
           !(tilemap_blocks_walking(map, first) || tilemap_blocks_walking(map, last) ||
             tilemap_blocks_walking(map, (cell){first.x, last.y}) ||
             tilemap_blocks_walking(map, (cell){last.x, first.y}));
}

static bool has_footing(const tilemap *map, vec2 at) {
    return has_footing_between(map, at, at);
}

static fixed within_cell(fixed position) {
    fixed start = cell_start(position);
    return int_clamp(position, start + WALK_HALF_SIZE, start + FIXED_ONE - 1 - WALK_HALF_SIZE);
}

/* Draws the box into the cell of its centre, on one axis if that is enough. */
static vec2 off_the_edge(const tilemap *map, vec2 at) {
    vec2 inside = {within_cell(at.x), within_cell(at.y)};
    vec2 across = {inside.x, at.y}, down = {at.x, inside.y};
    bool across_will_do = has_footing(map, across), down_will_do = has_footing(map, down);
    if (across_will_do && (!down_will_do || int_abs(inside.x - at.x) <= int_abs(inside.y - at.y)))
        return across;
    return down_will_do ? down : inside;
}

vec2 walk_step(const tilemap *map, vec2 from, vec2 step) {
    if (has_footing_between(map, from, vec2_add(from, step)))
        return vec2_add(from, step);
    if (!has_footing(map, from)) {
        if (tilemap_blocks_walking(map, cell_at(from)))
            return from;
        from = off_the_edge(map, from);
    }
    return step_among((obstacles){map, CELL_BLOCKS_WALKING}, from, step);
}

vec2 walk_step_over_pits(const tilemap *map, vec2 from, vec2 step) {
    /* One whom a mode has walled in would be squeezed out, even through the edge of the map. */
    vec2 to = step_among((obstacles){map, CELL_STOPS_SHOTS}, from, step);
    return tilemap_stops_shots(map, cell_at(to)) ? from : to;
}

bool walk_overhangs(const tilemap *map, vec2 at) {
    return !has_footing(map, at);
}
