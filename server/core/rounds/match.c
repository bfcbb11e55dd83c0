#include "server/core/rounds/match.h"

#include "common/program/log.h"

#include "server/game/roster.h"
#include "server/game/step.h"

static match *create_around(world *game) {
    match *play = NEW(match);
    play->game = game;
    play->index = world_index_create(game);
    play->past = state_history_create(game);
    play->plan = snapshot_plan_create(game);
    return play;
}

match *match_create(hosted_map *place, world_def def) {
    def.ground = place->ground;
    match *play = create_around(world_create(&def));
    play->place = hosted_map_hold(place);
    play->began = play->first_tick = def.tick;
    return play;
}

void match_destroy(match *play) {
    if (!play)
        return;

    snapshot_plan_free(&play->plan);
    state_history_free(&play->past);
    world_index_free(&play->index);
    world_destroy(play->game);
    hosted_map_release(play->place);
    hosted_map_release(play->next_place);
    free(play);
}

match *match_create_still(const match *play) {
    match *still = create_around(play->game);
    still->index.first_event = play->game->event_count;
    return still;
}

void match_destroy_still(match *still) {
    if (still)
        still->game = NULL;
    match_destroy(still);
}

entity *match_change_world(match *play, const world_change *change, hosted_map *place) {
    if (change->type == CHANGE_RULES || change->type == CHANGE_GROUND) {
        hosted_map *next = hosted_map_hold(place ? place : match_latest_place(play));
        hosted_map_release(play->next_place);
        play->next_place = next;
    }
    return world_change_apply(play->game, change);
}

const world_index *match_index(match *play) {
    if (play->index_tick != play->game->tick)
        world_index_update(&play->index);
    play->index_tick = play->game->tick;
    return &play->index;
}

size_t match_write_snapshot(match *play, viewer *eyes, input_receipt receipt, size_t size_limit,
                            snapshot_writer *writer) {
    if (play->past.tick != play->game->tick)
        state_history_update(&play->past, match_index(play));
    return viewer_write(eyes, &(viewer_sources){&play->index, &play->past, &play->plan}, receipt,
                        size_limit, writer);
}

void match_step(match *play) {
    world_step(play->game);
    if (!play->next_place)
        return;
    hosted_map_release(play->place);
    play->place = play->next_place;
    play->next_place = NULL;
    play->first_tick = play->game->tick;
}

void match_log_scores(const match *play) {
    const world *game = play->game;
    if (!game->mode->fights || game->match.players == 0)
        return;
    if (game->mode->teams)
        log_info("team scores: %d to %d", game->match.scores[0], game->match.scores[1]);
    if (game->mode->waves)
        log_info("wave %d, score %d, high score %d", game->match.wave, game->match.scores[0],
                 game->match.high_score);
    log_info("rank  score  deaths  name");
    for (int i = 0; i < int_min(game->match.players, STANDINGS_MAX); i++) {
        const character *player = &world_player(game, i)->character;
        log_info("%4d  %5d  %6d  %s", roster_rank(game, world_player(game, i)), player->score,
                 player->deaths, player->name);
    }
}
