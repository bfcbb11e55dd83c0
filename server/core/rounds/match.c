#include "server/core/rounds/match.h"

#include "server/game/step.h"
#include "server/game/world_storage.h"

static match *create_around(world *world) {
    match *match = NEW(struct match);
    match->world = world;
    match->index = world_index_create(world);
    match->history = state_history_create(world);
    return match;
}

match *match_create(hosted_map *map, world_def def) {
    def.terrain = map->terrain;
    def.finder = &map->finder;
    match *match = create_around(world_create(&def));
    match->def = def;
    match->map = hosted_map_hold(map);
    match->cells = NEW(cell_log);
    match->began = match->first_tick = def.tick;
    match->chapter_rules = match->world->rules;
    return match;
}

match *match_copy(const match *original) {
    match *copy = match_create(original->map, original->def);
    world_image image = {0};
    world_image_take(&image, original->world);
    world_image_restore(&image, copy->world);
    free(image.items);
    copy->first_tick = original->first_tick;
    copy->ends_chapter = original->ends_chapter;
    copy->chapter_rules = original->chapter_rules;
    copy->next_chapter_at = original->next_chapter_at;
    return copy;
}

void match_destroy(match *match) {
    if (!match)
        return;

    for (int i = 0; i < match->plans.count; i++)
        snapshot_plan_destroy(match->plans.items[i]);
    free((void *)match->plans.items);
    state_history_free(&match->history);
    world_index_free(&match->index);
    world_destroy(match->world);
    hosted_map_release(match->map);
    if (match->cells)
        cell_log_free(match->cells);
    free(match->cells);
    free(match);
}

match *match_create_frozen(const match *live) {
    match *frozen = create_around(live->world);
    frozen->index.first_event = live->world->event_count;
    frozen->cells = live->cells;
    return frozen;
}

void match_destroy_frozen(match *frozen) {
    if (!frozen)
        return;
    frozen->world = NULL;
    frozen->cells = NULL;
    match_destroy(frozen);
}

entity *match_change_world(match *match, const world_change *change) {
    match->ends_chapter |= change->type == CHANGE_RULES;
    return world_change_apply(match->world, change);
}

const world_index *match_index(match *match) {
    if (match->index_tick != match->world->tick)
        world_index_update(&match->index);
    match->index_tick = match->world->tick;
    return &match->index;
}

void match_prepare_snapshots(match *match, int threads) {
    while (match->plans.count < threads)
        LIST_PUSH(match->plans, snapshot_plan_create(match->world));
    if (match->history.tick == match->world->tick)
        return;
    state_history_update(&match->history, match_index(match));
    cell_log_update(match->cells, world_map(match->world), match->world->tick);
}

size_t match_write_snapshot(const match *match, int thread, viewer *viewer, input_ack ack,
                            size_t datagram_max, snapshot_writer *writer) {
    int32_t limit = int_clamp((int32_t)datagram_max, SNAPSHOT_SIZE_MIN, SNAPSHOT_SIZE_MAX);
    return viewer_write(viewer, &(viewer_sources){&match->index, &match->history, match->cells},
                        match->plans.items[thread], ack, (size_t)limit, writer);
}

void match_step(match *match) {
    const world *world = match->world;
    world_step(match->world);
    if (match->ends_chapter || (world->tick >= match->next_chapter_at &&
                                memcmp(&world->rules, &match->chapter_rules, sizeof(rules)) != 0)) {
        match->first_tick = world->tick;
        match->chapter_rules = world->rules;
        match->next_chapter_at = world->tick + TICK_HZ;
    }
    match->ends_chapter = false;
}
