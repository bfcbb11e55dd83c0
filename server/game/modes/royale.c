/* One life each, alone or in squads, on a deck that vents to space. The last side standing wins. */
#include <assert.h>

#include "server/game/character.h"
#include "server/game/fallen.h"
#include "server/game/pieces.h"
#include "server/game/roster.h"
#include "server/game/round.h"
#include "server/game/scoring.h"
#include "server/game/spawning.h"
#include "server/game/squads.h"
#include "server/game/venting.h"

enum { PAIRS_FROM = 6, FOURS_FROM = 24, DROP_TRIES = 32, FEW_SIDES = 8 };

typedef struct royale_state {
    venting venting;
    int32_t dealt_at; /* It is 0 until there are two to play. */
    int32_t sides;    /* How many squads, or players who are alone, are still in. */
    int32_t drop_seed, lone_drops;
    entity_id players_counter, squads_counter;
    outcome outcome;
} royale_state;

static_assert(sizeof(royale_state) <= sizeof(((world *)0)->mode_memory), "it must fit");

static royale_state *state_of(world *world) {
    return (royale_state *)world->mode_memory;
}

static bool is_under_way(world *world) {
    return state_of(world)->dealt_at && world->match.phase == PHASE_PLAYING;
}

/* One who has yet to spawn is standing too. */
static bool is_standing(const entity *player) {
    return player && (entity_is_alive(player) || player->character.respawn_ticks > 0);
}

static bool has_side_standing(const world *world, const entity *player) {
    const squad *squad = squads_find(world, player->team);
    for (int i = 0; squad && i < SQUAD_SIZE_MAX; i++)
        if (is_standing(world_find(world, squad->members[i])))
            return true;
    return is_standing(player);
}

static outcome win_for(const entity *player) {
    return player->team == TEAM_NONE ? (outcome){OUTCOME_WON, .player = player->id}
                                     : (outcome){OUTCOME_WON, .team = player->team};
}

/* Those who are still in come first in the ranking, and putting one out moves it behind them. */
static void put_out_beaten_sides(world *world) {
    for (int i = 0; i < world->match.players && !world_player(world, i)->character.out_at;) {
        entity *player = world_player(world, i);
        if (has_side_standing(world, player)) {
            i++;
            continue;
        }
        if (entity_is(player, STATUS_DOWNED))
            fallen_set_out(player);
        roster_put_out(world, player, world->tick);
    }
}

static void announce_sides(world *world, int sides, int before) {
    if (sides < before && sides > 1 &&
        (sides <= FEW_SIDES / 2 || (before > FEW_SIDES && sides <= FEW_SIDES)))
        pieces_notice(world, PIECE_LOOK_ELIMINATED, TEAM_NONE, "%d %s left", sides,
                      world->squad_count ? "squads" : "robots");
}

/* The first time that one side is left decides the round, so two who fall in one tick do not draw.
 */
static void count_sides(world *world) {
    royale_state *royale = state_of(world);
    if (royale->outcome.kind != OUTCOME_UNDECIDED)
        return;
    put_out_beaten_sides(world);
    int standing = 0, sides = 0;
    for (int i = 0; i < world->match.players; i++)
        standing += is_standing(world_player(world, i));
    for (int i = 0; i < world->squad_count; i++) {
        bool is_in = false;
        for (int member = 0; member < SQUAD_SIZE_MAX; member++)
            is_in |= is_standing(world_find(world, world->squads[i].members[member]));
        sides += is_in;
    }
    sides = world->squad_count ? sides : standing;
    announce_sides(world, sides, royale->sides);
    royale->sides = sides;
    pieces_set_counter(world, royale->players_counter, standing);
    pieces_set_counter(world, royale->squads_counter, sides);
    if (sides < 2)
        royale->outcome =
            sides ? win_for(world_player(world, 0)) : (outcome){.kind = OUTCOME_ENDED};
}

static void begin(world *world) {
    venting_prepare(world, &state_of(world)->venting);
    state_of(world)->players_counter = pieces_add_counter(world, "Standing", PIECE_LOOK_NUMBER);
}

/* There are always two sides at least. */
static int choose_squad_size(const world *world) {
    int players = world->match.players, size = world->rules.squad_size;
    if (size == 0)
        size = players >= FOURS_FROM ? 4 : players >= PAIRS_FROM ? 2 : 1;
    return int_min(size, players - 1);
}

static void deal(world *world) {
    royale_state *royale = state_of(world);
    royale->dealt_at = world->tick;
    royale->drop_seed = rng_below(&world->rng, INT32_MAX);
    if (choose_squad_size(world) > 1) {
        squads_deal(world, choose_squad_size(world));
        royale->squads_counter = pieces_add_counter(world, "Squads", PIECE_LOOK_NUMBER);
    }
    for (int i = 0; i < world->match.players; i++)
        character_set_dead(world_player(world, i), 1);
    venting_start(world, &royale->venting);
}

static void tick(world *world) {
    royale_state *royale = state_of(world);
    if (!royale->dealt_at) {
        pieces_set_counter(world, royale->players_counter, world->match.players);
        if (world->match.players < 2)
            round_prolong_warmup(world);
        else if (world->match.phase == PHASE_PLAYING)
            deal(world);
    }
    if (!is_under_way(world))
        return;
    venting_step(world, &royale->venting);
    if ((world->tick - royale->dealt_at) % (TICK_HZ / 4) == 0)
        count_sides(world);
}

/* Successive multiples of these two fractions fill a square evenly, however many are taken. */
static cell drop_site(const world *world, int32_t seed, int number) {
    static const uint32_t across = 0xc13fa9a9U, down = 0x91e10da5U;
    const tilemap *map = world_map(world);
    const regions *regions = &world->terrain->regions;
    uint64_t start = rng_mix((uint64_t)seed);
    uint32_t x = (uint32_t)start + across * (uint32_t)number,
             y = (uint32_t)(start >> 32) + down * (uint32_t)number;
    cell aim = {(int32_t)((uint64_t)x * (uint32_t)map->width >> 32),
                (int32_t)((uint64_t)y * (uint32_t)map->height >> 32)};
    rng rng = {start + (uint64_t)number};
    cell anywhere = regions_random_cell(regions, &rng);
    for (int i = 0; i < DROP_TRIES; i++) {
        cell tried = aim;
        tried.x += rng_range(&rng, -i, i);
        tried.y += rng_range(&rng, -i, i);
        if (regions_are_one(regions, tried, anywhere) && tilemap_is_open(map, tried))
            return tried;
    }
    return anywhere;
}

static bool is_taken(const world *world, vec2 place) {
    for (int i = 0; i < world->spawned_count; i++) {
        const entity *other = world_find(world, world->spawned[i]);
        if (other && vec2_equal(other->pose.position, place))
            return true;
    }
    return false;
}

/* The sides start spread over the whole deck, and each squad together. */
static vec2 spawn(world *world, const entity *character) {
    royale_state *royale = state_of(world);
    if (!is_under_way(world) || !entity_is_player(character))
        return spawning_find_safe(world, character);
    int number = world->squad_count ? character->team - SQUAD_FIRST : royale->lone_drops++;
    cell site = drop_site(world, royale->drop_seed, number);
    vec2 place = cell_centre(site);
    for (int i = 0; i < DROP_TRIES && is_taken(world, place); i++)
        place = cell_centre(regions_random_near(&world->terrain->regions, site, 1, &world->rng));
    return place;
}

/* Nobody can be fetched back from a pit or from space. */
static void death(world *world, entity *victim, const damage_info *fatal) {
    if (!is_under_way(world) || !entity_is_player(victim))
        return;
    roster_award_player(world, fatal->attacker, 1);
    fallen_set_out(victim);
    if (has_side_standing(world, victim) && world->rules.downed_time > 0 &&
        fatal->cause != CAUSE_PIT && fatal->cause != CAUSE_VACUUM)
        fallen_set_downed(world, victim);
    count_sides(world);
}

/* A latecomer is out from the start. One who comes back may watch its squad, and win with it. */
static void join(world *world, entity *player, bool returning) {
    (void)returning;
    if (!state_of(world)->dealt_at)
        return;
    character_set_dead(player, 0);
    player->body.status |= STATUS_OUT;
    if (team_is_squad(player->team))
        squads_rejoin(world, player);
    if (!has_side_standing(world, player))
        roster_put_out(world, player, state_of(world)->dealt_at - 1);
}

/* When time is up, the best of those who are still in wins for its side. */
static outcome judge(const world *world, bool time_is_up) {
    const royale_state *royale = (const royale_state *)world->mode_memory;
    if (royale->outcome.player && !world_find(world, royale->outcome.player))
        return (outcome){.kind = OUTCOME_ENDED};
    if (royale->outcome.kind != OUTCOME_UNDECIDED || !time_is_up || royale->sides < 2)
        return royale->outcome;
    for (int i = 1; i < world->match.players && world_player(world, i)->character.rank == 1; i++)
        if (entity_opposes(world_player(world, 0), world_player(world, i)))
            return (outcome){.kind = OUTCOME_DRAW};
    return world->match.players ? win_for(world_player(world, 0))
                                : (outcome){.kind = OUTCOME_ENDED};
}

/* The results last long enough for delayed spectators to see the end. */
static const char *const changed_rules[] = {"score_limit=0",   "time_limit=0",  "spawn_shield=8",
                                            "results_time=20", "warmup_time=5", NULL};

const mode royale_mode = {
    .info = {.name = "royale",
             .title = "Royale",
             .goal = "One life. The deck is venting to space: be the last standing.",
             .start_call = "SURVIVE",
             .out_notice = "You are out until the next round",
             .music = "waves",
             .counters = COUNTER_SCORE,
             .one_life = true,
             .plays_for_goal = true},
    .hooks = {.begin = begin,
              .tick = tick,
              .join = join,
              .spawn = spawn,
              .death = death,
              .outcome = judge},
    .rules = changed_rules,
    .map = "derelict",
    .bots = 15,
    .map_players = 32,
    .gathers = true,
};
