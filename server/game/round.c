#include "server/game/round.h"

#include <string.h>

#include "server/game/character.h"
#include "server/game/roster.h"

static void enter(world *world, phase next, int32_t ticks) {
    world->match.phase = (int32_t)next;
    world->phase_ticks = ticks;
}

void round_begin(world *world) {
    if (!world->mode->peaceful && world->rules.warmup_time > 0)
        enter(world, PHASE_WARMUP, world->rules.warmup_time);
    else
        enter(world, PHASE_PLAYING, world->rules.time_limit);
}

/* Nothing gained in the warm-up is kept. */
static void start_play(world *world) {
    enter(world, PHASE_PLAYING, world->rules.time_limit);
    for (int i = 0; i < world->match.players; i++) {
        entity *player = world_player(world, i);
        character_set_dead(player, 1);
        memset(player->character.cooldowns, 0, sizeof player->character.cooldowns);
    }
}

static void show_results(world *world, outcome decided) {
    world->match.outcome = decided;
    enter(world, PHASE_RESULTS, world->rules.results_time);
    for (int i = 0; i < world->match.players; i++)
        body_halt(&world_player(world, i)->body);
}

static outcome judge(const world *world, bool time_is_up) {
    outcome result = {.kind = OUTCOME_UNDECIDED};
    if (world->mode->hooks.outcome)
        result = world->mode->hooks.outcome(world, time_is_up);
    return time_is_up && result.kind == OUTCOME_UNDECIDED ? (outcome){.kind = OUTCOME_ENDED}
                                                          : result;
}

bool round_is_decided(const world *world) {
    return judge(world, false).kind != OUTCOME_UNDECIDED;
}

static void play(world *world, bool time_is_up) {
    world->play_ticks++;
    outcome result = judge(world, time_is_up);
    if (result.kind != OUTCOME_UNDECIDED)
        show_results(world, result);
}

static void update_clock(world *world) {
    world->match.seconds_left = (world->phase_ticks + TICK_HZ - 1) / TICK_HZ;
}

void round_step(world *world) {
    bool time_is_up = count_down(&world->phase_ticks);
    if (world->match.phase == PHASE_PLAYING)
        play(world, time_is_up);
    else if (world->match.phase == PHASE_WARMUP && time_is_up)
        start_play(world);
    else if (time_is_up)
        world->finished = true;
    roster_enforce_balance(world);
    if (world->mode->hooks.tick)
        world->mode->hooks.tick(world);
    update_clock(world);
}

void round_change_rules(world *world, const rules *changed) {
    if (changed->time_limit != world->rules.time_limit && world->match.phase == PHASE_PLAYING) {
        world->phase_ticks = changed->time_limit;
        update_clock(world);
    }
    world->rules = *changed;
    world->altered |= !mode_rules_are_standard(world->mode, changed);
}
