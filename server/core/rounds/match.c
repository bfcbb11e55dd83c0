#include "server/core/rounds/match.h"

#include "common/base/text.h"
#include "common/program/log.h"
#include "server/game/roster.h"
#include "server/game/step.h"

static match *create_around(world *world) {
    match *play = NEW(match);
    play->world = world;
    play->index = world_index_create(world);
    play->history = state_history_create(world);
    play->plan = snapshot_plan_create(world);
    return play;
}

match *match_create(hosted_map *map, world_def def) {
    def.terrain = map->terrain;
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
    hosted_map_release(match->next_place);
    free(match);
}

match *match_create_still(const match *play) {
    match *still = create_around(play->world);
    still->index.first_event = play->world->event_count;
    return still;
}

void match_destroy_still(match *still) {
    if (still)
        still->world = NULL;
    match_destroy(still);
}

entity *match_change_world(match *match, const world_change *change, hosted_map *map) {
    if (change->type == CHANGE_RULES || change->type == CHANGE_GROUND) {
        hosted_map *next = hosted_map_hold(map ? map : match_latest_place(match));
        hosted_map_release(match->next_place);
        match->next_place = next;
    }
    return world_change_apply(match->world, change);
}

const world_index *match_index(match *match) {
    if (match->index_tick != match->world->tick)
        world_index_update(&match->index);
    match->index_tick = match->world->tick;
    return &match->index;
}

size_t match_write_snapshot(match *match, viewer *viewer, input_receipt receipt, size_t size_limit,
                            snapshot_writer *writer) {
    if (match->history.tick != match->world->tick)
        state_history_update(&match->history, match_index(match));
    return viewer_write(viewer, &(viewer_sources){&match->index, &match->history, &match->plan},
                        receipt, size_limit, writer);
}

void match_step(match *match) {
    world_step(match->world);
    if (!match->next_place)
        return;
    hosted_map_release(match->map);
    match->map = match->next_place;
    match->next_place = NULL;
    match->first_tick = match->world->tick;
}

void match_log_scores(const match *match) {
    const world *world = match->world;
    const mode_info *mode = &world->mode_info;
    if (!mode_has_score(mode) || world->match.players == 0)
        return;
    char scores[128] = "";
    for (int i = 0; i < mode->teams; i++)
        text_append(scores, sizeof scores, i ? " to %d" : "%d", world->match.scores[i]);
    if (mode->counters & COUNTER_TEAMS)
        log_info("team scores: %s", scores);
    if (mode->counters & COUNTER_WAVES)
        log_info("wave %d, score %d, high score %d", world->match.wave, world->match.scores[0],
                 world->match.high_score);
    log_info("rank  score  deaths  name");
    for (int i = 0; i < int_min(world->match.players, STANDINGS_MAX); i++) {
        const character *player = &world_player(world, i)->character;
        log_info("%4d  %5d  %6d  %s", roster_rank(world, world_player(world, i)), player->score,
                 player->deaths, player->name);
    }
}
