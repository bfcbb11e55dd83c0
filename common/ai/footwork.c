#include "common/ai/footwork.h"

#include "common/motion/sweep.h"
#include "common/motion/walk.h"

enum { WARNING_TICKS = 30, DASH_TICKS = 8, ROAM_RADIUS = 28 };

static bool has_room(const view *seen, angle direction) {
    vec2 here = seen->own.pose.position;
    return sweep_fits(&seen->ground->map, here, vec2_add(here, angle_vector(direction, FIXED(0.9))),
                      WALK_HALF_SIZE);
}

static bool is_walking(const view *seen) {
    return seen->own.body.route.active || seen->own.body.route.wanted;
}

static bool flee_wind_up(const view *seen, input *next) {
    vec2 here = seen->own.pose.position;
    for (int i = 0; i < seen->entities.count; i++) {
        const entity_state *other = &seen->entities.items[i];
        if (!(other->status & STATUS_WINDING_UP) ||
            !vec2_within(here, other->pose.position, FIXED(2)))
            continue;
        next->move = angle_vector(angle_towards(other->pose.position, here), MOVE_FULL);
        next->buttons |= BUTTON_DASH;
        return true;
    }
    return false;
}

bool footwork_dodge(brain *self, const view *seen, input *next) {
    if (flee_wind_up(seen, next))
        return true;
    const own_state *own = &seen->own;
    const shot_state *first = NULL;
    int32_t soonest = SWEEP_CLEAR;
    for (int i = 0; i < seen->shots.count; i++) {
        const shot_state *shot = &seen->shots.items[i];
        if (!are_opponents(shot->owner, shot->team, own->standing.id, own->standing.team))
            continue;
        box danger =
            box_square(own->pose.position, CHARACTER_HALF_SIZE + shot->half_size + FIXED(0.15));
        int32_t time = sweep_box(danger, shot->position, vec2_times(shot->velocity, WARNING_TICKS));
        if (time < soonest &&
            sweep_in_sight(&seen->ground->map, shot->position, own->pose.position)) {
            soonest = time;
            first = shot;
        }
    }
    if (!first)
        return false;

    angle heading = angle_of(first->velocity);
    int32_t side =
        angle_between(heading, angle_towards(first->position, own->pose.position)) < 0 ? -1 : 1;
    if (!has_room(seen, heading + side * ANGLE_QUARTER))
        side = -side;
    next->move = angle_vector(heading + side * ANGLE_QUARTER, MOVE_FULL);
    if (soonest < SWEEP_WHOLE / WARNING_TICKS * DASH_TICKS && rng_percent(&self->random, 30))
        next->buttons |= BUTTON_DASH;
    return true;
}

void footwork_circle(brain *self, const view *seen, vec2 target, input *next) {
    vec2 here = seen->own.pose.position;
    fixed comfortable = seen->own.health > seen->rules->health / 2 ? FIXED(4) : FIXED(7);
    fixed excess = int_clamp(vec2_distance(here, target) - comfortable, -FIXED(3), FIXED(3));
    angle towards = angle_towards(here, target),
          swerve = ANGLE_QUARTER - DEGREES(55) * excess / FIXED(3);
    if (!has_room(seen, towards + self->strafe * swerve))
        self->strafe = -self->strafe;
    if (has_room(seen, towards + self->strafe * swerve))
        next->move = angle_vector(towards + self->strafe * swerve, MOVE_FULL);
    else
        footwork_go_to(self, seen, target, next);
}

void footwork_go_to(brain *self, const view *seen, vec2 target, input *next) {
    if (is_walking(seen) && seen->tick < self->route_at)
        return;
    self->route_at = seen->tick + TICK_HZ * 2 / 3;
    next->order = ORDER_GOTO;
    next->goal = cell_at(target);
}

void footwork_roam(brain *self, const view *seen, input *next) {
    if (is_walking(seen))
        return;
    next->order = ORDER_GOTO;
    next->goal = regions_random_near(&seen->ground->regions, cell_at(seen->own.pose.position),
                                     ROAM_RADIUS, &self->random);
}
