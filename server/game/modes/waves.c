/* Everyone together against a run of waves, with a choice of modules between them. A crew that wins
 * the run may stay for endless waves, and cannot then lose what it has won. */
#include <assert.h>

#include "server/game/combat.h"
#include "server/game/enemy.h"
#include "server/game/modules.h"
#include "server/game/pickups.h"
#include "server/game/pieces.h"
#include "server/game/reserves.h"
#include "server/game/scoring.h"
#include "server/game/spawning.h"
#include "server/game/wave_plan.h"

enum {
    BATCH_TICKS = 2 * TICK_HZ, /* A batch's formations arrive within so long. */
    LULL_TICKS_LEAST = 7 * TICK_HZ,
    LULL_TICKS_MOST = 16 * TICK_HZ,
    DECISION_TICKS = 15 * TICK_HZ,
    RESOLVE_TICKS = 3 * TICK_HZ / 2, /* Walking across the beacon takes less. */
    BEACON_HALF_SIZE = 3 * FIXED_ONE / 2,
    USUAL_GROUP = 4,
    FLOOR_ENEMIES_MAX = ENEMIES_MAX - 40, /* The rest are kept for broods. */
};

typedef enum stage { STAGE_OPENING, STAGE_BREAK, STAGE_FIGHT, STAGE_DECISION, STAGE_OVER } stage;

typedef struct run {
    reserves reserves;
    int32_t stage;
    int32_t ticks;          /* What is left of a break or a decision. */
    int32_t patience_ticks; /* The break waits no longer than this for those who are choosing. */
    int32_t batches_sent, formations_sent;
    fixed formations_due;
    int32_t lull_ticks, arrival_ticks; /* Since the last batch, and until the next formation. */
    int32_t is_won, resolve_ticks;     /* All the people have been on the beacon for so long. */
    entity_id counter, beacon;
} run;
static_assert(sizeof(run) <= sizeof(((world *)0)->mode_memory), "it must fit");

static run *run_of(world *world) {
    return (run *)world->mode_memory;
}

static wave_plan plan_of(const world *world) {
    return wave_plan_for(world->match.wave, world->match.players);
}

static void remove_piece(world *world, entity_id *id) {
    entity *piece = world_find(world, *id);
    if (piece)
        piece->removed = true;
    *id = 0;
}

static void enter(world *world, stage next, int32_t ticks) {
    run *run = run_of(world);
    run->stage = (int32_t)next;
    run->ticks = ticks;
    remove_piece(world, &run->counter);
    remove_piece(world, &run->beacon);
}

static void introduce(world *world, enemy_type type) {
    pieces_notice(world, enemy_type_is_boss((int32_t)type) ? PIECE_LOOK_ALARM : PIECE_LOOK_NEWS,
                  TEAM_NONE, "%s: %s", enemy_defs[type]->title, enemy_defs[type]->tip);
}

static void begin_break(world *world) {
    int32_t next = world->match.wave ? world->match.wave + 1 : world->rules.first_wave;
    enter(world, STAGE_BREAK, world->rules.wave_break);
    run_of(world)->patience_ticks = world->rules.choice_time;
    modules_allow(world, next - 1);
}

static void begin_wave(world *world) {
    match_state *match = &world->match;
    run *run = run_of(world);
    enter(world, STAGE_FIGHT, 0);
    match->wave = match->wave ? int_min(match->wave + 1, WAVE_MAX) : world->rules.first_wave;
    wave_plan plan = plan_of(world);
    run->batches_sent = run->formations_sent = 0;
    run->formations_due = FIXED_HALF; /* A batch is rounded to the nearest whole formation. */
    run->lull_ticks = plan.has_boss ? 0 : LULL_TICKS_MOST;
    world_emit(world, (event){.type = EVENT_WAVE, .amount = match->wave});
    enemy_type first = wave_plan_enemy(world->seed, match->wave, 0);
    if (enemy_defs[first]->first_wave == match->wave)
        introduce(world, first);
    if (!plan.has_boss)
        return;
    const entity *boss = enemy_add_formation(world, plan.boss, spawning_find_for_enemies(world),
                                             plan.boss_toughness);
    if (!boss)
        return;
    world->boss = boss->id;
    run->counter = pieces_add_counter(world, enemy_defs[plan.boss]->title, PIECE_LOOK_BOSS);
    introduce(world, plan.boss);
}

static void take_break(world *world) {
    run *run = run_of(world);
    int choosers = run->patience_ticks > 0 ? modules_count_choosers(world) : 0;
    if (choosers == 0) {
        remove_piece(world, &run->counter);
        if (count_down(&run->ticks))
            begin_wave(world);
        return;
    }
    run->patience_ticks--;
    if (!run->counter && world->match.players > 1)
        run->counter = pieces_add_counter(world, "Choosing", PIECE_LOOK_NUMBER);
    pieces_set_counter(world, run->counter, choosers);
}

/* A batch comes soon if the last has been beaten, and otherwise once the floor has room for it. */
static bool is_batch_due(const world *world, const run *run, const wave_plan *plan) {
    int32_t size = fixed_mul(plan->formations, USUAL_GROUP) + 1, left = world->match.enemies;
    if (run->batches_sent >= plan->batches || run->formations_due >= FIXED_ONE)
        return false;
    return run->lull_ticks >= LULL_TICKS_MOST
               ? left <= size + world->match.boss_phase
               : run->lull_ticks >= LULL_TICKS_LEAST && left <= size / 4 && !plan->has_boss;
}

static void send_enemies(world *world, const wave_plan *plan) {
    run *run = run_of(world);
    run->lull_ticks += run->lull_ticks < LULL_TICKS_MOST;
    if (is_batch_due(world, run, plan)) {
        run->batches_sent++;
        run->formations_due += plan->formations;
        run->lull_ticks = 0;
    }
    count_down(&run->arrival_ticks);
    if (run->formations_due < FIXED_ONE || run->arrival_ticks > 0 ||
        world->match.enemies >= FLOOR_ENEMIES_MAX)
        return;
    run->arrival_ticks = BATCH_TICKS * FIXED_ONE / int_max(plan->formations, FIXED_ONE);
    enemy_type type = wave_plan_enemy(world->seed, world->match.wave, run->formations_sent);
    if (enemy_add_formation(world, type, spawning_find_for_enemies(world), plan->toughness)) {
        run->formations_sent++;
        run->formations_due -= FIXED_ONE;
    }
}

static void rout_enemies(world *world) {
    for (int i = 0; i < world_entity_count(world); i++) {
        entity *each = world_entity(world, i);
        if (each->kind != KIND_ENEMY || each->removed)
            continue;
        enemy_remove(world, each);
        world_emit(world, (event){.type = EVENT_EXPLOSION,
                                  .position = each->pose.position,
                                  .subject = each->id,
                                  .amount = each->half_size * 5 / 2});
    }
}

/* Counts the players who are not programs, and who are on the beacon unless that is NULL. */
static int count_people(const world *world, const entity *beacon) {
    int count = 0;
    for (int i = 0; i < world->match.players; i++) {
        const entity *player = world_player(world, i);
        count += !entity_is(player, STATUS_BOT) &&
                 (!beacon || box_contains(piece_box(beacon), player->pose.position));
    }
    return count;
}

static void win_run(world *world) {
    run *run = run_of(world);
    run->is_won = true;
    enter(world, count_people(world, NULL) > 0 ? STAGE_DECISION : STAGE_OVER, DECISION_TICKS);
    if (run->stage == STAGE_OVER)
        return;
    box area = box_square(spawning_find_for_enemies(world), BEACON_HALF_SIZE);
    const entity *beacon = pieces_add(
        world, &(piece_def){PIECE_WAYPOINT, "Stand here for endless waves", .area = area});
    run->beacon = beacon ? beacon->id : 0;
    run->counter = pieces_add_counter(world, "Leaving in", PIECE_LOOK_CLOCK);
    pieces_notice(world, PIECE_LOOK_SCORED, TEAM_A, "The run is won!");
    pieces_notice(world, PIECE_LOOK_NEWS, TEAM_NONE, "To stay for endless waves, go to the beacon");
}

/* They stay once all the people have stood on the beacon, and in the end if half of them are. */
static void await_decision(world *world) {
    run *run = run_of(world);
    const entity *beacon = world_find(world, run->beacon);
    int people = count_people(world, NULL), willing = beacon ? count_people(world, beacon) : 0;
    bool time_is_up = count_down(&run->ticks);
    pieces_set_counter(world, run->counter, (run->ticks + TICK_HZ - 1) / TICK_HZ);
    run->resolve_ticks = willing == people ? run->resolve_ticks + 1 : 0;
    if (willing > 0 && (time_is_up ? 2 * willing >= people : run->resolve_ticks >= RESOLVE_TICKS)) {
        pieces_notice(world, PIECE_LOOK_OVERTIME, TEAM_NONE, "Endless waves: how far can you go?");
        begin_break(world);
    } else if (time_is_up) {
        enter(world, STAGE_OVER, 0);
    }
}

/* A boss takes its escort with it, and is worth a reserve each. */
static void fight(world *world) {
    match_state *match = &world->match;
    run *run = run_of(world);
    wave_plan plan = plan_of(world);
    if (world->boss && !world_find(world, world->boss)) {
        world->boss = 0;
        rout_enemies(world);
        match->reserves = int_min(match->reserves + match->players, SCORE_MAX);
    } else {
        send_enemies(world, &plan);
        if (run->batches_sent < plan.batches || run->formations_due >= FIXED_ONE || match->enemies)
            return;
    }
    reserves_relieve(&run->reserves, world);
    if (match->wave == world->rules.last_wave && !run->is_won)
        win_run(world);
    else
        begin_break(world);
}

/* At each change of phase, the boss sheds a repair kit for every four players. */
static void watch_boss(world *world) {
    match_state *match = &world->match;
    const entity *boss = world_find(world, world->boss);
    int32_t reached = boss ? enemy_phase(boss) + 1 : 0;
    bool has_weakened = match->boss_phase > 0 && reached > match->boss_phase;
    for (int i = 0; boss && has_weakened && i < int_min(match->players, 32); i += 4)
        pickups_drop(world, PICKUP_HEALTH, boss->pose.position);
    match->boss_phase = reached;
    match->boss_health = enemy_boss_health(world);
    if (boss)
        pieces_set_counter(world, run_of(world)->counter, 100 * match->boss_health / FIXED_ONE);
}

static void tick(world *world) {
    match_state *match = &world->match;
    run *run = run_of(world);
    if (!world->altered)
        match->high_score = int_max(match->high_score, match->scores[0]);
    reserves_tick(&run->reserves, world);
    if (match->phase == PHASE_PLAYING && match->players > 0) {
        if (run->stage == STAGE_OPENING)
            begin_break(world);
        else if (run->stage == STAGE_BREAK)
            take_break(world);
        else if (run->stage == STAGE_FIGHT)
            fight(world);
        else if (run->stage == STAGE_DECISION)
            await_decision(world);
    }
    watch_boss(world);
}

/* A run is lost when everyone has left too, so that the next to come starts afresh. */
static outcome judge(const world *world, bool time_is_up) {
    const run *run = (const struct run *)world->mode_memory;
    bool is_overrun = (world->match.wave > 0 && reserves_are_all_down(world)) ||
                      (time_is_up && world->match.players == 0);
    if (run->is_won && (run->stage == STAGE_OVER || is_overrun || time_is_up))
        return (outcome){OUTCOME_WON, .team = TEAM_A};
    return is_overrun ? (outcome){.kind = OUTCOME_LOST} : scoring_best_team(world, time_is_up);
}

static int32_t damage(world *world, const entity *victim, const damage_info *attack) {
    (void)victim;
    return attack->cause == CAUSE_ENEMY
               ? fixed_share(attack->damage, wave_plan_damage_ratio(world->match.wave))
               : attack->damage;
}

static void join(world *world, entity *player, bool returning) {
    (void)returning;
    reserves_join(&run_of(world)->reserves, world, player);
}

static void leave(world *world, const entity *player) {
    reserves_leave(&run_of(world)->reserves, player);
}

static void death(world *world, entity *victim, const damage_info *fatal) {
    (void)fatal;
    reserves_death(&run_of(world)->reserves, world, victim);
}

static const char *const changed_rules[] = {"score_limit=0", "time_limit=0", "last_wave=15",
                                            "downed_time=10", NULL};

const mode waves_mode = {
    .info = {.name = "waves",
             .title = "Waves",
             .goal = "Beat the waves and their bosses together, and choose modules as you go.",
             .out_notice = "No reserves left: your crew must clear the wave",
             .music = "waves",
             .teams = 1,
             .counters = COUNTER_WAVES},
    .hooks = {.tick = tick,
              .join = join,
              .leave = leave,
              .damage = damage,
              .death = death,
              .revive = reserves_revive,
              .outcome = judge},
    .rules = changed_rules,
    .map = "reactor",
    .bots = 2,
    .map_players = 24,
    .keeps_high_score = true,
};
