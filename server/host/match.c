#include "server/host/match.h"

#include "common/base/log.h"

#include "server/game/roster.h"
#include "server/game/step.h"

static match *create_around(world *game) {
    match *play = NEW(match);
    play->game = game;
    play->scenery = panorama_create(game);
    play->past = archive_create(game);
    play->plan = agenda_create(game);
    return play;
}

match *match_create(venue *place, world_def def) {
    def.ground = place->ground;
    match *play = create_around(world_create(&def));
    play->place = venue_hold(place);
    play->began = play->first_tick = def.tick;
    return play;
}

void match_destroy(match *play) {
    if (!play)
        return;

    agenda_free(&play->plan);
    archive_free(&play->past);
    panorama_free(&play->scenery);
    world_destroy(play->game);
    venue_release(play->place);
    venue_release(play->next_place);
    free(play);
}

match *match_create_still(const match *play) {
    match *still = create_around(play->game);
    still->scenery.first_event = play->game->event_count;
    return still;
}

void match_destroy_still(match *still) {
    if (still)
        still->game = NULL;
    match_destroy(still);
}

entity *match_obey(match *play, const edict *ruling, venue *place) {
    if (ruling->type == EDICT_RULES || ruling->type == EDICT_GROUND) {
        venue *next = venue_hold(place ? place : match_latest_place(play));
        venue_release(play->next_place);
        play->next_place = next;
    }
    return edict_apply(play->game, ruling);
}

const panorama *match_scenery(match *play) {
    if (play->scenery_tick != play->game->tick)
        panorama_update(&play->scenery);
    play->scenery_tick = play->game->tick;
    return &play->scenery;
}

size_t match_report(match *play, viewer *eyes, input_receipt receipt, size_t size_limit,
                    snapshot_writer *writer) {
    if (play->past.tick != play->game->tick)
        archive_update(&play->past, match_scenery(play));
    return viewer_write(eyes, &(viewer_sources){&play->scenery, &play->past, &play->plan}, receipt,
                        size_limit, writer);
}

void match_step(match *play) {
    world_step(play->game);
    if (!play->next_place)
        return;
    venue_release(play->place);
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
