#include "server/game/world_cells.h"

#include "common/game/walk.h"

static bool is_listed(const cell_list *places, cell at) {
    for (int i = 0; i < places->count; i++)
        if (cell_equal(places->items[i], at))
            return true;
    return false;
}

const entity *world_cell_occupant(const world *world, cell at) {
    vec2 corner = {at.x * FIXED_ONE, at.y * FIXED_ONE};
    box reach = {
        vec2_sub(corner, (vec2){WALK_HALF_SIZE, WALK_HALF_SIZE}),
        vec2_add(corner, (vec2){FIXED_ONE - 1 + WALK_HALF_SIZE, FIXED_ONE - 1 + WALK_HALF_SIZE})};
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *self = world_entity(world, i);
        bool takes_room =
            self->kind == KIND_PIECE ? self->type == PIECE_ITEM : self->kind != KIND_MISSILE;
        if (takes_room && box_contains(reach, self->pose.position))
            return self;
    }
    return NULL;
}

bool world_check_vacant(const world *world, cell at, problem *why) {
    const tilemap *map = world_map(world);
    bool reserved = is_listed(&map->spawns, at) || is_listed(&map->pickup_spots, at);
    for (int i = 0; i < world->spot_count; i++)
        reserved |= cell_equal(world->spots[i].at, at);
    if (reserved)
        return FAIL(why, "%d, %d is where characters or pickups appear", at.x, at.y);
    const entity *occupant = world_cell_occupant(world, at);
    return !occupant || FAIL(why, "the %s with the id %d is in the way at %d, %d",
                             kind_names[occupant->kind], occupant->id, at.x, at.y);
}

/* During a step, shots have yet to make the move of that tick. */
static void replan_shot(world *world, projectile *shot) {
    int32_t age = int_max(world->tick - 1 - shot->birth, 0);
    flight_replan(&shot->plan, world_volley(world, shot->volley), shot->shot, world_map(world),
                  age);
}

/* A client cannot tell what came first between two snapshots. So cover that breaks still stops the
 * shots that could reach it before the next, which a client would otherwise lose sight of. */
static void replan_shots(world *world, cell at, bool opens) {
    int32_t snapshot_tick = world->tick + TICKS_PER_SNAPSHOT - 1;
    for (int i = 0; i < world->projectile_count; i++) {
        projectile *shot = &world->projectiles[i];
        bool is_spent = opens && shot->birth + shot->plan.life <= snapshot_tick;
        if (!is_spent && flight_may_meet(&shot->plan, shot->origin, at))
            replan_shot(world, shot);
    }
}

static void replan_routes(world *world, cell at) {
    for (int i = 0; i < world_entity_count(world); i++) {
        entity *self = world_entity(world, i);
        self->route.no_way = false;
        if (self->body.route.active && route_depends_on(&self->route, at))
            self->body.route.wanted = true;
    }
}

bool world_change_cell(world *world, cell_change change) {
    cell at = cell_change_at(&change);
    cell_kind before = tilemap_kind(world_map(world), at), after = (cell_kind)change.kind;
    if (!live_terrain_set(&world->cells, change))
        return false;
    if (cell_kind_has(before, CELL_STOPS_SHOTS) != cell_kind_has(after, CELL_STOPS_SHOTS))
        replan_shots(world, at, !cell_kind_has(after, CELL_STOPS_SHOTS));
    if (!cell_kinds_route_alike(before, after))
        replan_routes(world, at);
    return true;
}

bool world_set_cell(world *world, cell at, cell_kind kind) {
    if (!tilemap_contains(world_map(world), at))
        return false;
    cell_change change = tilemap_state(world_map(world), at);
    change.kind = (int32_t)kind;
    return world_change_cell(world, change);
}

void world_set_terrain(world *world, const terrain *terrain) {
    live_terrain_load(&world->cells, terrain, CELL_EDITS_MAX);
    path_finder_reserve(world->finder, terrain);
    for (int i = 0; i < world->projectile_count; i++)
        replan_shot(world, &world->projectiles[i]);
    for (int i = 0; i < world_entity_count(world); i++)
        route_cancel(&world_entity(world, i)->body.route);
}
