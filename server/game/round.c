#include "server/game/round.h"

#include <string.h>

#include "server/game/character.h"
#include "server/game/roster.h"
#include "server/game/waves.h"

static void enter(world *game, phase next, int32_t ticks) {
    game->match.phase = (int32_t)next;
    game->phase_ticks = ticks;
}

void round_begin(world *game) {
    if (game->mode->fights && game->rules.warmup_time > 0)
        enter(game, PHASE_WARMUP, game->rules.warmup_time);
    else
        enter(game, PHASE_PLAYING, game->rules.time_limit);
}

/* Nothing gained in the warm-up is kept. */
static void start_play(world *game) {
    enter(game, PHASE_PLAYING, game->rules.time_limit);
    for (int i = 0; i < game->match.players; i++) {
        entity *player = world_player(game, i);
        character_lay_down(player, 1);
        memset(player->character.cooldowns, 0, sizeof player->character.cooldowns);
    }
}

static void show_results(world *game) {
    enter(game, PHASE_RESULTS, game->rules.results_time);
    for (int i = 0; i < game->match.players; i++)
        body_halt(&world_player(game, i)->body);
}

bool round_is_decided(const world *game) {
    int32_t best = int_max(game->match.scores[0], game->match.scores[1]);
    if (game->match.players > 0)
        best = int_max(best, world_player(game, 0)->character.score);
    return (game->rules.score_limit > 0 && best >= game->rules.score_limit) ||
           (game->mode->waves && waves_are_lost(game));
}

void round_step(world *game) {
    bool time_is_up = count_down(&game->phase_ticks);
    if (game->match.phase == PHASE_WARMUP && time_is_up)
        start_play(game);
    else if (game->match.phase == PHASE_PLAYING && (time_is_up || round_is_decided(game)))
        show_results(game);
    else if (game->match.phase == PHASE_RESULTS && time_is_up)
        game->finished = true;
    roster_enforce_balance(game);
    if (game->mode->waves)
        waves_step(game);
    game->match.seconds_left = (game->phase_ticks + TICK_HZ - 1) / TICK_HZ;
}

void round_change_rules(world *game, const rules *changed) {
    if (changed->time_limit != game->rules.time_limit && game->match.phase == PHASE_PLAYING)
        game->phase_ticks = changed->time_limit;
    game->rules = *changed;
    game->altered |= !mode_rules_are_standard(game->mode, changed);
}
