#include "common/game/walk.h"

#include <assert.h>

typedef enum axis { X, Y } axis;

static bool is_wall(const tilemap *map, axis forward, fixed along, fixed across) {
    return tilemap_blocks_walking(
        map, cell_at(forward == X ? (vec2){along, across} : (vec2){across, along}));
}

static fixed cell_start(fixed position) {
    return position & ~(FIXED_ONE - 1);
}

static fixed slide(const tilemap *map, axis forward, fixed along, fixed across, fixed step) {
    fixed front = along + step + int_sign(step) * WALK_HALF_SIZE;
    if (!is_wall(map, forward, front, across - WALK_HALF_SIZE) &&
        !is_wall(map, forward, front, across + WALK_HALF_SIZE))
        return along + step;
    return step > 0 ? cell_start(front) - 1 - WALK_HALF_SIZE
                    : cell_start(front) + FIXED_ONE + WALK_HALF_SIZE;
}

/* The sideways move that would clear a wall which only one front corner meets. */
static fixed way_round(const tilemap *map, axis forward, fixed along, fixed across, fixed step) {
    fixed front = along + int_sign(step) * (WALK_HALF_SIZE + 1);
    fixed low = across - WALK_HALF_SIZE, high = across + WALK_HALF_SIZE;
    bool low_blocked = is_wall(map, forward, front, low),
         high_blocked = is_wall(map, forward, front, high);
    if (low_blocked == high_blocked)
        return 0;
    return low_blocked ? cell_start(high) - low : cell_start(high) - 1 - high;
}

/* Spends what a wall took from the step on getting round it, unless the walker heads elsewhere. */
static fixed ease(const tilemap *map, axis forward, fixed along, fixed across, fixed lost,
                  fixed sideways) {
    if (int_abs(lost) <= 2 * int_abs(sideways))
        return across;
    fixed spare = int_abs(lost) - int_abs(sideways);
    return across + int_clamp(way_round(map, forward, along, across, lost), -spare, spare);
}

vec2 walk_step(const tilemap *map, vec2 from, vec2 step) {
    assert(int_abs(step.x) < FIXED_ONE && int_abs(step.y) < FIXED_ONE);
    vec2 to = from;
    if (step.x)
        to.x = slide(map, X, to.x, to.y, step.x);
    if (step.y)
        to.y = slide(map, Y, to.y, to.x, step.y);
    vec2 lost = vec2_sub(vec2_add(from, step), to);
    to.y = ease(map, X, to.x, to.y, lost.x, step.y);
    to.x = ease(map, Y, to.y, to.x, lost.y, step.x);
    return to;
}
