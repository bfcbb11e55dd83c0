/* Everyone together against waves of enemies, with reserves that they share. */
#include <assert.h>

#include "server/game/enemy.h"
#include "server/game/enemy_defs.h"
#include "server/game/pickups.h"
#include "server/game/scoring.h"
#include "server/game/spawning.h"

enum { ARRIVAL_TICKS = 3 * TICK_HZ, TOUGHNESS_MAX = 400 * FIXED_ONE };

typedef struct wave_state {
    int32_t break_ticks, arrival_ticks;
    int32_t formations_due;
    int32_t players_present, players_funded; /* How many have reserves in now, and the most ever. */
    int32_t reserves_away;                   /* The reserves that departed players took along. */
    int32_t lives_away; /* How many players left while alive, or with a respawn paid for. */
    int32_t exhausted;  /* Someone has died with no reserves left, in this wave. */
} wave_state;
static_assert(sizeof(wave_state) <= sizeof(((world *)0)->mode_memory), "it must fit");

static wave_state *state_of(world *world) {
    return (wave_state *)world->mode_memory;
}

static void spend_reserve(world *world, entity *fallen, const damage_info *fatal) {
    (void)fatal;
    if (world->match.phase != PHASE_PLAYING || !entity_is_player(fallen))
        return;
    if (world->match.reserves > 0) {
        world->match.reserves--;
    } else {
        state_of(world)->exhausted = true;
        fallen->character.respawn_ticks = 0;
    }
}

/* This is also true when everyone has left, so that the next to come starts afresh. */
static bool are_all_down(const world *world) {
    for (int i = 0; i < world->match.players; i++) {
        const entity *player = world_player(world, i);
        if (entity_is_alive(player) || player->character.respawn_ticks > 0)
            return false;
    }
    return world->match.wave > 0;
}

/* There is no last wave, so the players win only by a limit that the host has set. */
static outcome judge(const world *world, bool time_is_up) {
    if (are_all_down(world) || (time_is_up && world->match.players == 0))
        return (outcome){.kind = OUTCOME_LOST};
    return scoring_best_team(world, time_is_up);
}

/* Each player after the first adds half again. */
static int32_t scaled_for_players(const world *world, int32_t amount) {
    return (int32_t)((int64_t)amount * (world->match.players + 1) / 2);
}

static fixed toughness(const world *world) {
    return FIXED_ONE + FIXED(0.25) * int_min((world->match.wave - 1) / WAVES_PER_BOSS, 100);
}

static void begin_wave(world *world) {
    match_state *match = &world->match;
    wave_state *waves = state_of(world);
    match->wave = match->wave ? int_min(match->wave + 1, WAVE_MAX) : world->rules.first_wave;
    waves->formations_due = scaled_for_players(world, 2 + match->wave / 2);
    waves->arrival_ticks = 1;
    world_emit(world, (event){.type = EVENT_WAVE, .amount = match->wave});
    if (match->wave % WAVES_PER_BOSS != 0)
        return;
    fixed strength = int_min(scaled_for_players(world, toughness(world)), TOUGHNESS_MAX);
    const entity *boss =
        enemy_add_formation(world, ENEMY_BOSS, spawning_find_for_enemies(world), strength);
    world->boss = boss ? boss->id : 0;
    waves->formations_due /= 4;
    waves->arrival_ticks = 4 * ARRIVAL_TICKS;
}

/* A kind that is new this wave leads it. */
static enemy_type choose_enemy(world *world) {
    enemy_type known[ENEMY_TYPE_COUNT] = {ENEMY_DART};
    int count = 0;
    for (enemy_type type = 0; type < ENEMY_TYPE_COUNT; type++) {
        int32_t first_wave = enemy_defs[type]->first_wave;
        if (first_wave == world->match.wave && world->match.enemies == 0)
            return type;
        if (first_wave > 0 && first_wave <= world->match.wave)
            known[count++] = type;
    }
    return known[rng_below(&world->rng, count)];
}

/* Enemies come no faster than they are shot down, once the floor is crowded. */
static void send_formations(world *world) {
    wave_state *waves = state_of(world);
    if (waves->formations_due == 0 || !count_down(&waves->arrival_ticks))
        return;
    waves->arrival_ticks = int_max(ARRIVAL_TICKS * 2 / (world->match.players + 1), TICK_HZ / 4);
    if (world->match.enemies > scaled_for_players(world, 6 + int_min(world->match.wave, 20)))
        return;
    enemy_type type = choose_enemy(world);
    if (enemy_add_formation(world, type, spawning_find_for_enemies(world), toughness(world)))
        waves->formations_due--;
}

/* Those who fell with no reserves left come back, and a boss is worth a reserve each. */
static void end_wave(world *world) {
    state_of(world)->break_ticks = world->rules.wave_break;
    state_of(world)->exhausted = false;
    if (world->match.wave > 0 && world->match.wave % WAVES_PER_BOSS == 0)
        world->match.reserves = int_min(world->match.reserves + world->match.players, SCORE_MAX);
    for (int i = 0; i < world->match.players; i++) {
        entity *player = world_player(world, i);
        if (!entity_is_alive(player))
            player->character.respawn_ticks = 1;
    }
}

/* The boss sheds a repair kit at each change of phase. */
static void watch_boss(world *world) {
    match_state *match = &world->match;
    const entity *boss = world_find(world, world->boss);
    int32_t reached = boss ? enemy_phase(boss) + 1 : 0;
    if (boss && match->boss_phase > 0 && reached > match->boss_phase)
        pickups_drop(world, PICKUP_HEALTH, boss->pose.position);
    match->boss_phase = reached;
    match->boss_health = enemy_boss_health(world);
}

/* One who leaves takes its share of the reserves along, and the next to come brings that back. Only
 * a larger crowd than ever before brings new ones, so coming and going earns nothing. */
static void count_reserves(world *world) {
    match_state *match = &world->match;
    wave_state *waves = state_of(world);
    for (; waves->players_present > match->players; waves->players_present--) {
        int32_t share = int_min(world->rules.reserves, match->reserves);
        match->reserves -= share;
        waves->reserves_away += share;
    }
    for (; waves->players_present < match->players && !waves->exhausted; waves->players_present++) {
        if (waves->players_present == waves->players_funded) {
            waves->players_funded++;
            waves->reserves_away += world->rules.reserves;
        }
        int32_t share = int_min(world->rules.reserves, waves->reserves_away);
        match->reserves += share;
        waves->reserves_away -= share;
    }
}

/* Someone who takes the place of one who has left gets that one's life, or else pays as the fallen
 * do, and nobody comes in while anyone is out. So no order of joining and leaving, under any number
 * of names, yields a life. */
static void join(world *world, entity *player, bool returning) {
    (void)returning;
    wave_state *waves = state_of(world);
    bool is_new_place = world->match.players > waves->players_funded;
    count_reserves(world);
    if (waves->exhausted)
        player->character.respawn_ticks = 0;
    if (waves->exhausted || is_new_place)
        return;
    if (waves->lives_away > 0)
        waves->lives_away--;
    else if (world->match.reserves > 0)
        world->match.reserves--;
    else
        player->character.respawn_ticks = 0;
}

static void leave(world *world, const entity *player) {
    state_of(world)->lives_away += entity_is_alive(player) || player->character.respawn_ticks > 0;
}

static void tick(world *world) {
    match_state *match = &world->match;
    wave_state *waves = state_of(world);
    if (!world->altered)
        match->high_score = int_max(match->high_score, match->scores[0]);
    count_reserves(world);
    watch_boss(world);
    if (match->phase != PHASE_PLAYING || match->players == 0)
        return;
    if (count_down(&waves->break_ticks))
        begin_wave(world);
    send_formations(world);
    if (waves->break_ticks == 0 && waves->formations_due == 0 && match->enemies == 0)
        end_wave(world);
}

static const char *const changed_rules[] = {"score_limit=0", "time_limit=0", NULL};

const mode waves_mode = {
    .info = {.name = "waves",
             .title = "Waves",
             .goal = "Hold out together, with a boss every fifth wave.",
             .out_notice = "No reserves left: your crew must clear the wave",
             .music = "waves",
             .teams = 1,
             .counters = COUNTER_WAVES},
    .hooks = {.tick = tick, .join = join, .leave = leave, .death = spend_reserve, .outcome = judge},
    .rules = changed_rules,
    .map = "reactor",
    .bots = 2,
    .keeps_high_score = true,
};
