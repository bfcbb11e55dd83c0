#include "server/game/round.h"

#include <string.h>

#include "server/game/character.h"
#include "server/game/pieces.h"
#include "server/game/roster.h"

static void enter(world *world, phase next, int32_t ticks) {
    world->match.phase = (int32_t)next;
    world->phase_ticks = ticks;
}

void round_begin(world *world) {
    world->match.score_limit = world->rules.score_limit;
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

/* With 0 there is none. A tie needs two to play it out. */
static int32_t overtime_ticks(const world *world) {
    const rules *rules = &world->rules;
    if (world->match.players < 2)
        return 0;
    return rules->time_limit ? int_min(rules->overtime, rules->time_limit / 2) : rules->overtime;
}

static bool plays_on(const world *world, outcome result, bool time_is_up) {
    if (result.kind != OUTCOME_DRAW)
        return result.kind == OUTCOME_UNDECIDED;
    return overtime_ticks(world) > 0 && !(world->match.overtime && time_is_up);
}

bool round_is_decided(const world *world) {
    return world->verdict.kind != OUTCOME_UNDECIDED ||
           !plays_on(world, judge(world, world->match.overtime), false);
}

bool round_is_out_of_time(const world *world) {
    return world->match.phase == PHASE_PLAYING && world->phase_ticks == 1 &&
           !plays_on(world, judge(world, true), true);
}

outcome round_outcome(const world *world) {
    if (world->match.phase == PHASE_RESULTS)
        return world->match.outcome;
    if (world->verdict.kind != OUTCOME_UNDECIDED)
        return world->verdict;
    return judge(world, world->match.overtime || world->phase_ticks == 1);
}

static void play(world *world, bool time_is_up) {
    world->play_ticks++;
    outcome result = judge(world, time_is_up || world->match.overtime);
    if (!plays_on(world, result, time_is_up)) {
        show_results(world, result);
    } else if (result.kind == OUTCOME_DRAW && !world->match.overtime) {
        world->match.overtime = true;
        world->phase_ticks = overtime_ticks(world);
        pieces_notice(world, PIECE_LOOK_OVERTIME, TEAM_NONE, "Overtime: the first to lead wins");
    }
}

/* It never falls in play, so that nobody ends a round by coming or going. */
static void update_score_limit(world *world) {
    const rules *rules = &world->rules;
    if (world->match.players > world->most_players) {
        world->most_players = world->match.players;
        if (world->mode->hooks.score_limit)
            world->crowd_limit =
                int_clamp(world->mode->hooks.score_limit(world),
                          world->match.phase == PHASE_WARMUP ? 0 : world->crowd_limit, SCORE_MAX);
    }
    world->match.score_limit = rules->score_limit && rules->scaled_limit
                                   ? int_max(rules->score_limit, world->crowd_limit)
                                   : rules->score_limit;
}

static void update_clock(world *world) {
    world->match.seconds_left = (world->phase_ticks + TICK_HZ - 1) / TICK_HZ;
}

void round_step(world *world) {
    bool time_is_up = count_down(&world->phase_ticks);
    update_score_limit(world);
    if (world->verdict.kind != OUTCOME_UNDECIDED && world->match.phase != PHASE_RESULTS)
        show_results(world, world->verdict);
    else if (world->match.phase == PHASE_PLAYING)
        play(world, time_is_up);
    else if (world->match.phase == PHASE_WARMUP && time_is_up)
        start_play(world);
    else if (time_is_up)
        world->finished = true;
    if (world->match.phase == PHASE_PLAYING && !world->started) {
        world->started = true;
        if (world->mode->hooks.start)
            world->mode->hooks.start(world);
    }
    roster_enforce_balance(world);
    if (world->mode->hooks.tick)
        world->mode->hooks.tick(world);
    update_clock(world);
}

void round_change_rules(world *world, const rules *changed) {
    if (changed->time_limit != world->rules.time_limit && world->match.phase == PHASE_PLAYING) {
        world->phase_ticks = changed->time_limit;
        world->match.overtime = false;
        update_clock(world);
    }
    world->rules = *changed;
    update_score_limit(world);
    world->altered |= !mode_rules_are_standard(world->mode, changed);
}

void round_prolong_warmup(world *world) {
    if (world->match.phase == PHASE_WARMUP)
        world->phase_ticks = int_max(world->phase_ticks, world->rules.warmup_time);
}

void round_time_results(world *world, int32_t ticks_left) {
    if (world->match.phase == PHASE_RESULTS)
        world->phase_ticks = int_max(ticks_left, 1);
}
