#include "common/ai/dodge.h"

#include "common/ai/footwork.h"
#include "common/game/sweep.h"

enum { FORESIGHT_TICKS = 26, THREATS_MAX = 24, DIRECTIONS = 8, IMMINENT = SWEEP_WHOLE * 3 / 4 };

typedef struct threats {
    const shot_state *shots[THREATS_MAX];
    int count;
} threats;

static bool flee_wind_up(const view *seen, input *next) {
    const own_state *own = &seen->own;
    for (int i = 0; i < seen->entities.count; i++) {
        const entity_state *other = &seen->entities.items[i];
        if (!(other->status & STATUS_WINDING_UP) ||
            !view_is_opponent(seen, other->id, other->team) ||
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
static threats find_threats(const view *seen) {
    vec2 here = seen->own.pose.position;
    box within_reach = box_square(here, seen->rules->walk_speed * FORESIGHT_TICKS / 2 + FIXED_ONE);
    threats found = {0};
    for (int i = 0; i < seen->shots.count && found.count < THREATS_MAX; i++) {
        const shot_state *shot = &seen->shots.items[i];
        if (view_is_opponent(seen, shot->owner, shot->team) &&
            sweep_box(within_reach, shot->position, vec2_times(shot->velocity, FORESIGHT_TICKS)) !=
                SWEEP_CLEAR &&
            sweep_in_sight(&seen->ground->map, shot->position, here))
            found.shots[found.count++] = shot;
    }
    return found;
}

/* Each hit counts, and the sooner the more. */
static int32_t harm_of(const view *seen, const threats *incoming, vec2 velocity) {
    int32_t harm = 0;
    for (int i = 0; i < incoming->count; i++) {
        const shot_state *shot = incoming->shots[i];
        box target =
            box_square(seen->own.pose.position, CHARACTER_HALF_SIZE + shot->half_size + FIXED(0.1));
        harm += SWEEP_CLEAR -
                sweep_box(target, shot->position,
                          vec2_times(vec2_sub(shot->velocity, velocity), FORESIGHT_TICKS));
    }
    return harm;
}

void dodge(brain *self, const view *seen, input *next) {
    if (flee_wind_up(seen, next))
        return;
    fixed speed = seen->rules->walk_speed;
    vec2 intended =
        vec2_is_zero(next->move) ? seen->own.pose.velocity : vec2_resize(next->move, speed);
    threats incoming = find_threats(seen);
    int32_t least = harm_of(seen, &incoming, intended);
    /* The directions nearest to the one intended come first, and so win a tie. */
    for (int i = 1; i <= DIRECTIONS && least > 0; i++) {
        angle direction =
            angle_of(intended) + (i % 2 ? -1 : 1) * (i / 2) * (ANGLE_TURN / DIRECTIONS);
        int32_t harm = harm_of(seen, &incoming, angle_vector(direction, speed));
        if (harm < least && footwork_has_room(seen, direction)) {
            least = harm;
            *next = (input){.move = angle_vector(direction, MOVE_FULL),
                            .aim = next->aim,
                            .buttons = next->buttons};
        }
    }
    if (least > IMMINENT && rng_percent(&self->random, self->skill->dodging / 3))
        next->buttons |= BUTTON_DASH;
}
