#include "server/core/rounds/match.h"

#include "server/game/step.h"

static match *create_around(world *world) {
    match *match = NEW(struct match);
    match->world = world;
    match->index = world_index_create(world);
    match->history = state_history_create(world);
    match->plan = snapshot_plan_create(world);
    return match;
}

match *match_create(hosted_map *map, world_def def) {
    def.terrain = map->terrain;
    def.finder = &map->finder;
    match *match = create_around(world_create(&def));
    match->map = hosted_map_hold(map);
    match->began = match->first_tick = def.tick;
    return match;
}

void match_destroy(match *match) {
    if (!match)
        return;

    snapshot_plan_free(&match->plan);
    state_history_free(&match->history);
    world_index_free(&match->index);
    world_destroy(match->world);
    hosted_map_release(match->map);
    hosted_map_release(match->next_map);
    free(match);
}

match *match_create_frozen(const match *live) {
    match *frozen = create_around(live->world);
    frozen->index.first_event = live->world->event_count;
    return frozen;
}

void match_destroy_frozen(match *frozen) {
    if (frozen)
        frozen->world = NULL;
    match_destroy(frozen);
}

entity *match_change_world(match *match, const world_change *change, hosted_map *map) {
    if (change->type == CHANGE_RULES || change->type == CHANGE_TERRAIN) {
        hosted_map *next = hosted_map_hold(map ? map : match_latest_map(match));
        hosted_map_release(match->next_map);
        match->next_map = next;
    }
    return world_change_apply(match->world, change);
}

const world_index *match_index(match *match) {
    if (match->index_tick != match->world->tick)
        world_index_update(&match->index);
    match->index_tick = match->world->tick;
    return &match->index;
}

size_t match_write_snapshot(match *match, viewer *viewer, input_ack ack, size_t size_limit,
                            snapshot_writer *writer) {
    if (match->history.tick != match->world->tick)
        state_history_update(&match->history, match_index(match));
    return viewer_write(viewer, &(viewer_sources){&match->index, &match->history, &match->plan},
                        ack, size_limit, writer);
}

void match_step(match *match) {
    world_step(match->world);
    if (!match->next_map)
        return;
    hosted_map_release(match->map);
    match->map = match->next_map;
    match->world->finder = &match->map->finder;
    match->next_map = NULL;
    match->first_tick = match->world->tick;
}
