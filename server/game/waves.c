#include "server/game/waves.h"

#include "server/game/enemy.h"
#include "server/game/enemy_defs.h"
#include "server/game/pickups.h"
#include "server/game/spawning.h"

enum { ARRIVAL_TICKS = 3 * TICK_HZ, TOUGHNESS_MAX = 400 * FIXED_ONE };

bool waves_grant_respawn(world *game, const entity *fallen) {
    if (!game->mode->waves || game->match.phase != PHASE_PLAYING || !entity_is_player(fallen))
        return true;
    if (game->match.reserves == 0) {
        game->waves.exhausted = true;
        return false;
    }
    game->match.reserves--;
    return true;
}

/* Also when everyone has left, so that the next to come starts afresh. */
bool waves_are_lost(const world *game) {
    for (int i = 0; i < game->match.players; i++) {
        const entity *player = world_player(game, i);
        if (entity_is_alive(player) || player->character.respawn_ticks > 0)
            return false;
    }
    return game->match.wave > 0;
}

/* Each player after the first adds half again. */
static int32_t scaled_for_players(const world *game, int32_t amount) {
    return (int32_t)((int64_t)amount * (game->match.players + 1) / 2);
}

static fixed toughness(const world *game) {
    return FIXED_ONE + FIXED(0.25) * int_min((game->match.wave - 1) / WAVES_PER_BOSS, 100);
}

static void begin_wave(world *game) {
    match_state *match = &game->match;
    wave_state *waves = &game->waves;
    match->wave = match->wave ? int_min(match->wave + 1, WAVE_MAX) : game->rules.first_wave;
    waves->formations_due = scaled_for_players(game, 2 + match->wave / 2);
    waves->arrival_ticks = 1;
    world_emit(game, (event){.type = EVENT_WAVE, .amount = match->wave});
    if (match->wave % WAVES_PER_BOSS != 0)
        return;
    fixed strength = int_min(scaled_for_players(game, toughness(game)), TOUGHNESS_MAX);
    const entity *boss =
        enemy_add_formation(game, ENEMY_BOSS, spawning_find_for_enemies(game), strength);
    waves->boss = boss ? boss->id : 0;
    waves->formations_due /= 4;
    waves->arrival_ticks = 4 * ARRIVAL_TICKS;
}

/* A kind that is new this wave leads it. */
static enemy_type choose_enemy(world *game) {
    enemy_type known[ENEMY_TYPE_COUNT] = {ENEMY_DART};
    int count = 0;
    for (enemy_type type = 0; type < ENEMY_TYPE_COUNT; type++) {
        int32_t first_wave = enemy_defs[type]->first_wave;
        if (first_wave == game->match.wave && game->match.enemies == 0)
            return type;
        if (first_wave > 0 && first_wave <= game->match.wave)
            known[count++] = type;
    }
    return known[rng_below(&game->random, count)];
}

/* They come no faster than they are shot down, once the floor is crowded. */
static void send_formations(world *game) {
    wave_state *waves = &game->waves;
    if (waves->formations_due == 0 || !count_down(&waves->arrival_ticks))
        return;
    waves->arrival_ticks = int_max(ARRIVAL_TICKS * 2 / (game->match.players + 1), TICK_HZ / 4);
    if (game->match.enemies > scaled_for_players(game, 6 + int_min(game->match.wave, 20)))
        return;
    enemy_type type = choose_enemy(game);
    if (enemy_add_formation(game, type, spawning_find_for_enemies(game), toughness(game)))
        waves->formations_due--;
}

/* Those who fell with no reserves left come back, and a boss is worth a reserve each. */
static void end_wave(world *game) {
    game->waves.break_ticks = game->rules.wave_break;
    game->waves.exhausted = false;
    if (game->match.wave > 0 && game->match.wave % WAVES_PER_BOSS == 0)
        game->match.reserves = int_min(game->match.reserves + game->match.players, SCORE_MAX);
    for (int i = 0; i < game->match.players; i++) {
        entity *player = world_player(game, i);
        if (!entity_is_alive(player))
            player->character.respawn_ticks = 1;
    }
}

/* The boss sheds a repair kit at each change of phase. */
static void watch_boss(world *game) {
    match_state *match = &game->match;
    const entity *boss = world_find(game, game->waves.boss);
    int32_t reached = boss ? enemy_phase(boss) + 1 : 0;
    if (boss && match->boss_phase > 0 && reached > match->boss_phase)
        pickups_drop(game, PICKUP_HEALTH, boss->pose.position);
    match->boss_phase = reached;
    match->boss_health =
        boss ? (fixed)((int64_t)boss->health * FIXED_ONE / boss->enemy.full_health) : 0;
}

/* One who leaves takes its share of the reserves along, and the next to come brings that back. Only
 * a larger crowd than ever before brings new ones, so coming and going earns nothing. */
static void count_reserves(world *game) {
    match_state *match = &game->match;
    wave_state *waves = &game->waves;
    for (; waves->players_present > match->players; waves->players_present--) {
        int32_t share = int_min(game->rules.reserves, match->reserves);
        match->reserves -= share;
        waves->reserves_away += share;
    }
    for (; waves->players_present < match->players && !waves->exhausted; waves->players_present++) {
        if (waves->players_present == waves->players_funded) {
            waves->players_funded++;
            waves->reserves_away += game->rules.reserves;
        }
        int32_t share = int_min(game->rules.reserves, waves->reserves_away);
        match->reserves += share;
        waves->reserves_away -= share;
    }
}

void waves_step(world *game) {
    match_state *match = &game->match;
    wave_state *waves = &game->waves;
    if (!game->altered)
        match->high_score = int_max(match->high_score, match->scores[0]);
    count_reserves(game);
    watch_boss(game);
    if (match->phase != PHASE_PLAYING || match->players == 0)
        return;
    if (count_down(&waves->break_ticks))
        begin_wave(game);
    send_formations(game);
    if (waves->break_ticks == 0 && waves->formations_due == 0 && match->enemies == 0)
        end_wave(game);
}
