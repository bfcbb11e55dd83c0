#include "server/game/enemy_flight.h"

#include "common/game/sweep.h"
#include "common/game/walk.h"
#include "server/game/enemy_defs.h"

enum {
    STRAIGHT_RANGE = 14 * FIXED_ONE,
    REPLAN_TICKS = TICK_HZ * 2 / 3,
    RAMP_TICKS = 14,
    SWOOP_TICKS = 4 * TICK_HZ
};

static vec2 velocity_by_route(world *game, entity *self, vec2 goal, fixed speed) {
    route_state *state = &self->body.route;
    vec2 here = self->pose.position;
    if (state->cooldown == 0 && game->search_budget > 0 &&
        route_request(state, game->ground, here, cell_at(goal))) {
        game->search_budget -= route_plan(state, &self->way, game->ground, here);
        state->cooldown = REPLAN_TICKS;
    }
    return state->active ? route_advance(state, &self->way, game->ground, here, speed)
                         : self->pose.velocity;
}

static void travel(world *game, entity *self, vec2 goal, fixed speed) {
    pose *place = &self->pose;
    count_down(&self->body.route.cooldown);
    if (vec2_within(place->position, goal, STRAIGHT_RANGE) &&
        sweep_fits(world_map(game), place->position, goal, WALK_HALF_SIZE)) {
        route_cancel(&self->body.route);
        vec2 eased = vec2_scale(vec2_sub(goal, place->position), FIXED_ONE / RAMP_TICKS * 2);
        place->velocity = vec2_approach(place->velocity, vec2_approach((vec2){0}, eased, speed),
                                        speed / RAMP_TICKS + 1);
    } else {
        place->velocity = velocity_by_route(game, self, goal, speed);
    }
    place->position = walk_step(world_map(game), place->position, place->velocity);
}

/* A little further round the target. At a wall it turns back, and meanwhile closes in. */
static vec2 orbit_point(const world *game, entity *self, vec2 prey) {
    const enemy_def *sort = enemy_defs[self->type];
    fixed radius =
        sort->distance +
        angle_vector(self->enemy.age % SWOOP_TICKS * ANGLE_TURN / SWOOP_TICKS, sort->swoop).x;
    vec2 here = self->pose.position;
    for (int attempt = 0; attempt < 2; attempt++) {
        vec2 ahead =
            vec2_add(prey, angle_vector(angle_towards(prey, here) + self->enemy.orbit * DEGREES(25),
                                        radius));
        if (sweep_in_sight(world_map(game), prey, ahead) &&
            sweep_fits(world_map(game), here, ahead, WALK_HALF_SIZE))
            return ahead;
        self->enemy.orbit = -self->enemy.orbit;
    }
    return vec2_within(here, prey, radius / 2) ? here : prey;
}

static vec2 offset_in_formation(const entity *leader, angle facing, int place, int count) {
    const enemy_def *sort = enemy_defs[leader->type];
    fixed gap = sort->half_size * 3;
    int32_t side = place % 2 ? 1 : -1, file = (place + 1) / 2;
    switch (sort->shape) {
    case SHAPE_WEDGE: return angle_vector(facing + side * DEGREES(135), gap * file);
    case SHAPE_RING:
        return angle_vector(leader->pose.heading + place * ANGLE_TURN / (count - 1), gap);
    case SHAPE_ABREAST: return angle_vector(facing + side * ANGLE_QUARTER, gap * file);
    default: return angle_vector(facing + ANGLE_HALF, gap * place);
    }
}

/* Where a wall takes its place, it keeps as near to that as it can. */
static vec2 formation_point(const world *game, const formation *group, int place, vec2 prey) {
    const entity *leader = world_find(game, group->members[0]);
    vec2 centre = leader->pose.position;
    angle facing = leader->spin ? angle_towards(centre, prey) : leader->pose.heading;
    vec2 offset = offset_in_formation(leader, facing, place, group->count);
    vec2 probe = vec2_resize(offset, vec2_length(offset) + FIXED_HALF);
    vec2 reached = sweep_point(centre, probe, sweep_walls(world_map(game), centre, probe));
    return vec2_approach(reached, centre, FIXED_HALF);
}

void enemy_fly(world *game, entity *self, vec2 prey, bool engaged) {
    const enemy_def *sort = enemy_defs[self->type];
    const formation *group = &game->waves.formations[self->enemy.formation];
    int place = 0;
    while (group->members[place] != self->id)
        place++;
    fixed speed = entity_is(self, STATUS_SLOWED)
                      ? fixed_mul(sort->speed, game->rules.slow_ratio) + 1
                      : sort->speed;
    if (!engaged) /* Nobody should have to wait for a slow one to arrive. */
        speed += speed / 2;
    if (place > 0)
        travel(game, self, formation_point(game, group, place, prey), speed * 2);
    else
        travel(game, self, engaged ? orbit_point(game, self, prey) : prey, speed);
}
