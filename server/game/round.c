#include "server/game/round.h"

#include <string.h>

#include "server/game/character.h"
#include "server/game/roster.h"
#include "server/game/waves.h"

static void enter(world *world, phase next, int32_t ticks) {
    world->match.phase = (int32_t)next;
    world->phase_ticks = ticks;
}

void round_begin(world *world) {
    if (world->mode->fights && world->rules.warmup_time > 0)
        enter(world, PHASE_WARMUP, world->rules.warmup_time);
    else
        enter(world, PHASE_PLAYING, world->rules.time_limit);
}

/* Nothing gained in the warm-up is kept. */
static void start_play(world *world) {
    enter(world, PHASE_PLAYING, world->rules.time_limit);
    for (int i = 0; i < world->match.players; i++) {
        entity *player = world_player(world, i);
        character_lay_down(player, 1);
        memset(player->character.cooldowns, 0, sizeof player->character.cooldowns);
    }
}

static void show_results(world *world) {
    enter(world, PHASE_RESULTS, world->rules.results_time);
    for (int i = 0; i < world->match.players; i++)
        body_halt(&world_player(world, i)->body);
}

bool round_is_decided(const world *world) {
    int32_t best = int_max(world->match.scores[0], world->match.scores[1]);
    if (world->match.players > 0)
        best = int_max(best, world_player(world, 0)->character.score);
    return (world->rules.score_limit > 0 && best >= world->rules.score_limit) ||
           (world->mode->waves && waves_are_lost(world));
}

void round_step(world *world) {
    bool time_is_up = count_down(&world->phase_ticks);
    if (world->match.phase == PHASE_WARMUP && time_is_up)
        start_play(world);
    else if (world->match.phase == PHASE_PLAYING && (time_is_up || round_is_decided(world)))
        show_results(world);
    else if (world->match.phase == PHASE_RESULTS && time_is_up)
        world->finished = true;
    roster_enforce_balance(world);
    if (world->mode->waves)
        waves_step(world);
    world->match.seconds_left = (world->phase_ticks + TICK_HZ - 1) / TICK_HZ;
}

void round_change_rules(world *world, const rules *changed) {
    if (changed->time_limit != world->rules.time_limit && world->match.phase == PHASE_PLAYING)
        world->phase_ticks = changed->time_limit;
    world->rules = *changed;
    world->altered |= !mode_rules_are_standard(world->mode, changed);
}
