#include "server/game/enemy_movement.h"

#include "common/game/sweep.h"
#include "common/game/walk.h"
#include "server/game/enemy_defs.h"

enum {
    STRAIGHT_RANGE = 14 * FIXED_ONE,
    REPLAN_TICKS = TICK_HZ * 2 / 3,
    RAMP_TICKS = 14,
    SWOOP_TICKS = 4 * TICK_HZ
};

static vec2 velocity_by_route(world *world, entity *self, vec2 goal, fixed speed) {
    route_state *state = &self->body.route;
    vec2 here = self->pose.position;
    if (state->cooldown == 0 && world->search_budget > 0 &&
        route_request(state, world->terrain, here, cell_at(goal))) {
        world->search_budget -=
            route_plan(state, &self->route, world->finder, world->terrain, here);
        state->cooldown = REPLAN_TICKS;
    }
    return state->active
               ? route_advance(state, &self->route, world->finder, world->terrain, here, speed)
               : self->pose.velocity;
}

static void travel(world *world, entity *self, vec2 goal, fixed speed) {
    pose *pose = &self->pose;
    count_down(&self->body.route.cooldown);
    if (vec2_within(pose->position, goal, STRAIGHT_RANGE) &&
        sweep_fits(world_map(world), pose->position, goal, WALK_HALF_SIZE)) {
        route_cancel(&self->body.route);
        vec2 eased = vec2_scale(vec2_sub(goal, pose->position), FIXED_ONE / RAMP_TICKS * 2);
        pose->velocity = vec2_approach(pose->velocity, vec2_approach((vec2){0}, eased, speed),
                                       speed / RAMP_TICKS + 1);
    } else {
        pose->velocity = velocity_by_route(world, self, goal, speed);
    }
    pose->position = walk_step(world_map(world), pose->position, pose->velocity);
}

/* Returns a point a little further round the target. At a wall the enemy turns back, and if both
 * ways are blocked it closes in. */
static vec2 orbit_point(const world *world, entity *self, vec2 target) {
    const enemy_def *def = enemy_defs[self->type];
    fixed radius =
        def->distance +
        angle_vector(self->enemy.age % SWOOP_TICKS * ANGLE_TURN / SWOOP_TICKS, def->swoop).x;
    vec2 here = self->pose.position;
    for (int attempt = 0; attempt < 2; attempt++) {
        vec2 ahead = vec2_add(
            target,
            angle_vector(angle_towards(target, here) + self->enemy.orbit * DEGREES(25), radius));
        if (sweep_in_sight(world_map(world), target, ahead) &&
            sweep_fits(world_map(world), here, ahead, WALK_HALF_SIZE))
            return ahead;
        self->enemy.orbit = -self->enemy.orbit;
    }
    return vec2_within(here, target, radius / 2) ? here : target;
}

static vec2 offset_in_formation(const entity *leader, angle facing, int place, int count) {
    const enemy_def *def = enemy_defs[leader->type];
    fixed gap = def->half_size * 3;
    int32_t side = place % 2 ? 1 : -1, file = (place + 1) / 2;
    switch (def->shape) {
    case SHAPE_WEDGE: return angle_vector(facing + side * DEGREES(135), gap * file);
    case SHAPE_RING:
        return angle_vector(leader->pose.heading + place * ANGLE_TURN / (count - 1), gap);
    case SHAPE_ABREAST: return angle_vector(facing + side * ANGLE_QUARTER, gap * file);
    default: return angle_vector(facing + ANGLE_HALF, gap * place);
    }
}

/* If a wall is in the way of a member's place in the formation, it keeps as near as it can. */
static vec2 formation_point(const world *world, const formation *group, int place, vec2 target) {
    const entity *leader = world_find(world, group->members[0]);
    vec2 centre = leader->pose.position;
    angle facing = leader->spin ? angle_towards(centre, target) : leader->pose.heading;
    vec2 offset = offset_in_formation(leader, facing, place, group->count);
    vec2 probe = vec2_resize(offset, vec2_length(offset) + FIXED_HALF);
    vec2 reached = sweep_point(centre, probe, sweep_walls(world_map(world), centre, probe));
    return vec2_approach(reached, centre, FIXED_HALF);
}

/* Those who keep no formation would otherwise end up in one heap. */
static vec2 kept_apart(const world *world, const entity *self, int place, vec2 goal) {
    const formation *group = &world->formations[self->enemy.formation];
    vec2 here = self->pose.position;
    for (int i = 0; i < place; i++) {
        vec2 there = world_find(world, group->members[i])->pose.position;
        if (!vec2_within(here, there, 4 * self->half_size))
            continue;
        angle away = angle_towards(there, here) + self->enemy.orbit * DEGREES(30);
        vec2 aside = vec2_add(here, angle_vector(away, FIXED(1.5)));
        if (sweep_fits(world_map(world), here, aside, WALK_HALF_SIZE))
            return aside;
    }
    return goal;
}

void enemy_move(world *world, entity *self, vec2 target, bool engaged) {
    const enemy_def *def = enemy_defs[self->type];
    const formation *group = &world->formations[self->enemy.formation];
    int place = 0;
    while (group->members[place] != self->id)
        place++;
    fixed speed = entity_is(self, STATUS_SLOWED)
                      ? fixed_mul(def->speed, world->rules.slow_ratio) + 1
                      : def->speed;
    if (!engaged) /* Nobody should have to wait for a slow one to arrive. */
        speed += speed / 2;
    if (place > 0 && def->shape != SHAPE_LOOSE)
        travel(world, self, formation_point(world, group, place, target), speed * 2);
    else
        travel(world, self,
               kept_apart(world, self, place, engaged ? orbit_point(world, self, target) : target),
               speed);
}
