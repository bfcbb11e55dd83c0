#include "common/ai/hunter/detour.h"

#include "common/ai/hunter/dangers.h"
#include "common/game/sweep.h"
#include "common/game/walk.h"

enum {
    LOOK_AHEAD = 3 * FIXED_ONE / 2,
    CLEARANCE = FIXED_ONE * 3 / 4,
    CORNER_TICKS = 5 * TICK_HZ,
    CORNERS_MAX = 3, /* If it is still not past after these, the only way is through. */
};

/* Returns the hazard that lies just ahead and holds neither end of the walk, or NULL. */
static const box *find_obstacle(const situation *now, vec2 goal) {
    vec2 ahead = vec2_add(now->here, vec2_resize(now->view->own.pose.velocity, LOOK_AHEAD));
    for (int i = 0; i < now->hazards->count; i++) {
        const box *area = &now->hazards->items[i].area;
        if (now->hazards->items[i].level == HAZARD_ACTIVE && box_contains(*area, ahead) &&
            !box_contains(*area, now->here) && !box_contains(*area, goal))
            return area;
    }
    return NULL;
}

static bool choose_corner(const situation *now, box area, vec2 goal, vec2 *chosen) {
    box round = box_grown(area, CLEARANCE);
    fixed least = INT32_MAX;
    for (int i = 0; i < 4; i++) {
        vec2 corner = {i & 1 ? round.max.x : round.min.x, i & 2 ? round.max.y : round.min.y};
        fixed walk = vec2_distance(now->here, corner), whole = walk + vec2_distance(corner, goal);
        if (walk > FIXED_ONE && whole < least && dangers_allow_place(now, corner) &&
            sweep_box(area, now->here, vec2_sub(corner, now->here)) == SWEEP_CLEAR &&
            sweep_fits(now->map, now->here, corner, WALK_HALF_SIZE)) {
            least = whole;
            *chosen = corner;
        }
    }
    return least < INT32_MAX;
}

void detour_think(brain *self, const situation *now, input *next) {
    const view *view = now->view;
    const body *body = &view->own.body;
    bool walks_on = next->order == ORDER_NONE && vec2_is_zero(next->move) && body->route.active &&
                    !(body->status & STATUS_CHASING);
    if (now->hazards->count == 0 || !(walks_on || next->order == ORDER_GOTO))
        return;
    if (view->tick > self->corner_at + 2 * CORNER_TICKS)
        self->corners_taken = 0;
    if (view->tick < self->corner_at && (vec2_within(now->here, self->corner, FIXED_HALF) ||
                                         !sweep_in_sight(now->map, now->here, self->corner)))
        self->corner_at = view->tick;
    vec2 goal = cell_centre(walks_on ? body->route.goal : next->goal);
    const box *obstacle = body->route.active ? find_obstacle(now, goal) : NULL;
    if (obstacle && view->tick >= self->corner_at && self->corners_taken < CORNERS_MAX &&
        choose_corner(now, *obstacle, goal, &self->corner)) {
        self->corners_taken++;
        self->corner_at = view->tick + CORNER_TICKS;
    }
    if (view->tick >= self->corner_at)
        return;
    next->order = ORDER_NONE;
    next->buttons &= ~BUTTON_DASH;
    next->move = angle_vector(angle_towards(now->here, self->corner), MOVE_FULL);
}
