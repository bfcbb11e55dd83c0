#include "common/ai/dodge.h"

#include "common/ai/footwork.h"
#include "common/game/sweep.h"

enum { FORESIGHT_TICKS = 26, THREATS_MAX = 24, DIRECTIONS = 8, IMMINENT = SWEEP_WHOLE * 3 / 4 };

typedef struct threats {
    const shot_state *shots[THREATS_MAX];
    int count;
} threats;

static bool flee_wind_up(const view *view, input *next) {
    const own_state *own = &view->own;
    for (int i = 0; i < view->entities.count; i++) {
        const entity_state *other = &view->entities.items[i];
        if (!(other->status & STATUS_WINDING_UP) ||
            !view_is_opponent(view, other->id, other->team) ||
            !vec2_within(own->pose.position, other->pose.position, FIXED(2)))
            continue;
        *next = (input){.move = angle_vector(
                            angle_towards(other->pose.position, own->pose.position), MOVE_FULL),
                        .aim = next->aim,
                        .buttons = next->buttons | BUTTON_DASH};
        return true;
    }
    return false;
}

/* The hostile shots that it could meet soon, whichever way it walks. */
static threats find_threats(const view *view) {
    vec2 here = view->own.pose.position;
    box within_reach = box_square(here, view->rules->walk_speed * FORESIGHT_TICKS / 2 + FIXED_ONE);
    threats found = {0};
    for (int i = 0; i < view->shots.count && found.count < THREATS_MAX; i++) {
        const shot_state *shot = &view->shots.items[i];
        if (view_is_opponent(view, shot->owner, shot->team) &&
            sweep_box(within_reach, shot->position, vec2_times(shot->velocity, FORESIGHT_TICKS)) !=
                SWEEP_CLEAR &&
            sweep_in_sight(&view->terrain->map, shot->position, here))
            found.shots[found.count++] = shot;
    }
    return found;
}

/* Each hit counts, and the sooner the more. */
static int32_t harm_of(const view *view, const threats *incoming, vec2 velocity) {
    int32_t harm = 0;
    for (int i = 0; i < incoming->count; i++) {
        const shot_state *shot = incoming->shots[i];
        box target =
            box_square(view->own.pose.position, CHARACTER_HALF_SIZE + shot->half_size + FIXED(0.1));
        harm += SWEEP_CLEAR -
                sweep_box(target, shot->position,
                          vec2_times(vec2_sub(shot->velocity, velocity), FORESIGHT_TICKS));
    }
    return harm;
}

void dodge(brain *self, const view *view, input *next) {
    if (flee_wind_up(view, next))
        return;
    fixed speed = view->rules->walk_speed;
    vec2 intended =
        vec2_is_zero(next->move) ? view->own.pose.velocity : vec2_resize(next->move, speed);
    threats incoming = find_threats(view);
    int32_t least = harm_of(view, &incoming, intended);
    /* The directions nearest to the one intended come first, and so win a tie. */
    for (int i = 1; i <= DIRECTIONS && least > 0; i++) {
        angle direction =
            angle_of(intended) + (i % 2 ? -1 : 1) * (i / 2) * (ANGLE_TURN / DIRECTIONS);
        int32_t harm = harm_of(view, &incoming, angle_vector(direction, speed));
        if (harm < least && footwork_has_room(view, direction)) {
            least = harm;
            *next = (input){.move = angle_vector(direction, MOVE_FULL),
                            .aim = next->aim,
                            .buttons = next->buttons};
        }
    }
    if (least > IMMINENT && rng_percent(&self->random, self->skill->dodging / 3))
        next->buttons |= BUTTON_DASH;
}
