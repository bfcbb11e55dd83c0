#include "server/game/wall_changes.h"

#include "common/game/walk.h"

static bool is_listed(const cell_list *places, cell at) {
    for (int i = 0; i < places->count; i++)
        if (cell_equal(places->items[i], at))
            return true;
    return false;
}

bool walls_check_vacant(const world *world, cell at, problem *why) {
    const tilemap *map = world_map(world);
    bool reserved = is_listed(&map->spawns, at) || is_listed(&map->pickup_spots, at);
    for (int i = 0; i < world->spot_count; i++)
        reserved |= cell_equal(world->spots[i].at, at);
    if (reserved)
        return FAIL(why, "%d, %d is where characters or pickups appear", at.x, at.y);
    vec2 corner = {at.x * FIXED_ONE, at.y * FIXED_ONE};
    box reach = {
        vec2_sub(corner, (vec2){WALK_HALF_SIZE, WALK_HALF_SIZE}),
        vec2_add(corner, (vec2){FIXED_ONE - 1 + WALK_HALF_SIZE, FIXED_ONE - 1 + WALK_HALF_SIZE})};
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *self = world_entity(world, i);
        if (self->kind != KIND_MISSILE && box_contains(reach, self->pose.position))
            return FAIL(why, "the %s with the id %d is in the way at %d, %d",
                        kind_names[self->kind], self->id, at.x, at.y);
    }
    return true;
}

void walls_replan(world *world) {
    for (projectile *shot = world->projectiles; shot < world->projectiles + world->projectile_count;
         shot++) {
        flight plan = flight_plan(world_volley(world, shot->volley), shot->shot, world_map(world));
        if (plan.life > world->tick - shot->birth)
            shot->plan = plan;
    }
    for (int i = 0; i < world_entity_count(world); i++) {
        entity *self = world_entity(world, i);
        route_cancel(&self->body.route);
    }
}
