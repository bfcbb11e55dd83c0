#include "server/host/match.h"

#include "common/base/log.h"
#include "server/game/roster.h"
#include "server/game/step.h"

match *match_create(const venue *place, const world_def *def) {
    match *play = NEW(match);
    play->place = place;
    play->first_tick = def->tick;
    play->game = world_create(def);
    play->scenery = panorama_create(play->game);
    play->past = archive_create(play->game);
    play->plan = agenda_create(play->game);
    return play;
}

void match_destroy(match *play) {
    if (!play)
        return;
    view_free(&play->bot_view);
    free(play->bots.items);
    agenda_free(&play->plan);
    archive_free(&play->past);
    panorama_free(&play->scenery);
    world_destroy(play->game);
    free(play);
}

void match_add_bot(match *play, skill_level level) {
    char name[NAME_SIZE];
    brain_name(play->bots.count, name);
    brain mind = brain_create(BRAIN_HUNTER, level, rng_next(&play->game->random));
    LIST_PUSH(play->bots, (house_bot){roster_join(play->game, name, true)->id, mind});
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
    if (play->game->tick % TICKS_PER_SNAPSHOT != 0)
        return;
    for (int i = 0; i < play->bots.count; i++) {
        house_bot *bot = &play->bots.items[i];
        entity *player = world_find(play->game, bot->character);
        panorama_view(match_scenery(play), player, &play->bot_view);
        player->character.controls = brain_think(&bot->mind, &play->bot_view);
    }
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
        log_info("%4d  %5d  %6d  %s", player->rank, player->score, player->deaths, player->name);
    }
}
