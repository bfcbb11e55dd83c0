#include "server/game/roster.h"

#include <assert.h>
#include <stdio.h>

#include "server/game/character.h"
#include "server/game/modules.h"
#include "server/game/spawning.h"
#include "server/game/squads.h"

enum { IMBALANCE_PATIENCE_TICKS = 3 * TICK_HZ };

static bool is_ahead(const entity *a, const entity *b) {
    const character *first = &a->character, *second = &b->character;
    if (first->out_at != second->out_at)
        return roster_outlasts(first->out_at, second->out_at);
    return first->score != second->score ? first->score > second->score
                                         : first->deaths < second->deaths;
}

static void put_in_ranking(world *world, entity *player, int index) {
    world->ranking[index] = player->id;
    player->character.place = index + 1;
}

/* A squad has one rank among the squads, which its best player decides. */
static void rank_squads(world *world) {
    squad_ranks ranks = {0};
    for (int i = 0; i < world->match.players; i++) {
        entity *player = world_player(world, i);
        player->character.rank = squad_ranks_next(&ranks, player->team, player->character.out_at,
                                                  player->character.score);
    }
}

/* Call it when the ranking has changed from index `first` to `last`. A tie that reaches past `last`
 * changes too. */
static void update_ranks(world *world, int first, int last) {
    if (world->squad_count > 0) {
        rank_squads(world);
        return;
    }
    for (int i = first; i < world->match.players; i++) {
        character *player = &world_player(world, i)->character;
        const character *above = i > 0 ? &world_player(world, i - 1)->character : NULL;
        bool is_level = above && above->out_at == player->out_at && above->score == player->score;
        int32_t rank = is_level ? above->rank : i + 1;
        if (i > last && rank == player->rank)
            break;
        player->rank = rank;
    }
}

/* The others are already in order, so one pass of an insertion sort is enough. */
static void rerank(world *world, entity *player) {
    int before = player->character.place - 1, index = before;
    for (; index > 0 && is_ahead(player, world_player(world, index - 1)); index--)
        put_in_ranking(world, world_player(world, index - 1), index);
    for (; index + 1 < world->match.players && is_ahead(world_player(world, index + 1), player);
         index++)
        put_in_ranking(world, world_player(world, index + 1), index);
    put_in_ranking(world, player, index);
    update_ranks(world, int_min(before, index), int_max(before, index));
}

static int *size_of(world *world, int32_t team) {
    return &world->team_sizes[team_is_squad(team) ? TEAM_NONE : team];
}

/* The team with the fewest players and, among those, the lowest score. */
static int32_t weakest_team(const world *world) {
    int32_t weakest = TEAM_A;
    for (int32_t team = TEAM_B; team < TEAM_A + world->mode_info.teams; team++) {
        int excess = world->team_sizes[weakest] - world->team_sizes[team];
        if (excess > 0 || (excess == 0 && world->match.scores[weakest - TEAM_A] >
                                              world->match.scores[team - TEAM_A]))
            weakest = team;
    }
    return world->mode_info.teams > 0 ? weakest : TEAM_NONE;
}

static entity *add_character(world *world, int32_t status) {
    cell anywhere = regions_random_cell(&world->terrain->regions, &world->rng);
    entity *added = world_add(world, KIND_CHARACTER, cell_centre(anywhere));
    added->half_size = CHARACTER_HALF_SIZE;
    added->body.status = status;
    body_forbid(&added->body, status & STATUS_NPC ? 0 : world->forbidden);
    character_set_dead(added, 1);
    return added;
}

static void announce(world *world, const entity *player, event_type type) {
    world_emit(world, (event){.type = (int32_t)type,
                              .tick = world->tick + 1,
                              .position = player->pose.position,
                              .subject = player->id});
}

void roster_set_team(world *world, entity *player, int32_t team) {
    assert(entity_is_player(player) &&
           (world->mode_info.teams ? team >= TEAM_A && team < TEAM_A + world->mode_info.teams
                                   : team == TEAM_NONE || team_is_squad(team)));
    --*size_of(world, player->team);
    ++*size_of(world, team);
    player->team = team;
}

static void remove_player(world *world, entity *player) {
    if (world->mode->hooks.leave)
        world->mode->hooks.leave(world, player);
    --*size_of(world, player->team);
    for (int index = player->character.place; index < world->match.players; index++)
        put_in_ranking(world, world_player(world, index), index - 1);
    world->match.players--;
    update_ranks(world, player->character.place - 1, world->match.players);
    world_release(world, player);
}

/* In a full match, this removes the lowest-ranked player who has left during the results. */
static void make_room(world *world) {
    for (int i = world->match.players - 1; i >= 0 && world->match.players == world->max_players;
         i--)
        if (world_player(world, i)->character.has_left)
            remove_player(world, world_player(world, i));
}

static void restore(world *world, entity *player, const standing *before, int32_t kills) {
    entity *earlier = world_find(world, before->id);
    if (earlier && earlier->character.has_left)
        remove_player(world, earlier);
    if (world->match.outcome.player == before->id)
        world->match.outcome.player = player->id;
    player->character.kills = kills;
    roster_set_team(world, player, before->team);
    player->character.score = before->score;
    player->character.deaths = before->deaths;
    player->character.assists = before->assists;
    rerank(world, player);
}

static void apply_waits(const world *world, entity *player, const player_waits *waits) {
    character *self = &player->character;
    if (waits->spawn_at > world->tick && !vec2_is_zero(waits->place) &&
        tilemap_contains(world_map(world), cell_at(waits->place)))
        entity_place(player, waits->place);
    if (self->respawn_ticks > 0)
        self->respawn_ticks = int_max(self->respawn_ticks, waits->spawn_at - world->tick);
    for (int i = 0; i < ACTION_COUNT; i++)
        self->cooldowns[i] = int_max(self->cooldowns[i], waits->ready_at[i] - world->tick);
}

/* Whether the player chose this team, and the round has one to choose. */
static bool has_its_choice(const world *world, const entity *player, int32_t team) {
    return mode_has_rival_teams(&world->mode_info) && team == player->character.chosen_team &&
           team >= TEAM_A && team < TEAM_A + world->mode_info.teams;
}

entity *roster_add(world *world, const player_def *def) {
    make_room(world);
    if (world->match.players == world->max_players)
        return NULL;
    entity *player = add_character(world, def->bot ? STATUS_BOT : 0);
    snprintf(player->character.name, NAME_SIZE, "%s", def->name);
    player->character.livery = def->livery;
    player->body.chassis = player->character.next_chassis = def->chassis;
    player->character.chosen_team = def->chosen_team;
    player->team = has_its_choice(world, player, def->chosen_team) &&
                           (!world->mode->picks_teams || world->mode->peaceful)
                       ? def->chosen_team
                       : weakest_team(world);
    world->team_sizes[player->team]++;
    put_in_ranking(world, player, world->match.players++);
    rerank(world, player);
    bool returning = def->past.id != 0;
    if (returning)
        restore(world, player, &def->past, def->past_kills);
    modules_install(world, player, def->past_modules);
    if (world->mode->hooks.join)
        world->mode->hooks.join(world, player, returning);
    apply_waits(world, player, &def->waits);
    if (!def->carried_over)
        announce(world, player, EVENT_JOIN);
    return player;
}

/* If a player were taken out during the results, everyone behind it would move up a place. */
void roster_leave(world *world, entity_id id) {
    entity *player = world_find(world, id);
    announce(world, player, EVENT_LEAVE);
    if (world->match.phase == PHASE_RESULTS)
        player->character.has_left = true;
    else
        remove_player(world, player);
}

bool roster_is_scored(const world *world, const entity *who) {
    return mode_has_score(&world->mode_info) && world->match.phase == PHASE_PLAYING && who &&
           entity_is_player(who);
}

player_waits roster_waits(const world *world, const entity *player) {
    player_waits waits = {0};
    if (!roster_is_scored(world, player) || player->spawn_count == 0)
        return waits;
    waits.place = player->pose.position;
    waits.spawn_at = world->tick + (entity_is_alive(player) ? world->rules.respawn_time
                                                            : player->character.respawn_ticks);
    for (int i = 0; i < ACTION_COUNT; i++)
        waits.ready_at[i] = world->tick + player->character.cooldowns[i];
    return waits;
}

entity *roster_add_npc(world *world, int number) {
    static const char *const names[] = {"Welder",  "Rigger",   "Fitter",  "Porter",
                                        "Painter", "Surveyor", "Sweeper", "Docker"};
    entity *npc = add_character(world, STATUS_NPC);
    npc->team = mode_is_cooperative(&world->mode_info) ? TEAM_A : TEAM_NONE;
    snprintf(npc->character.name, NAME_SIZE, "%s %d", names[number % COUNT_OF(names)], number + 1);
    return npc;
}

static bool is_oversized(const world *world, int32_t team) {
    return mode_has_rival_teams(&world->mode_info) && !world->picks_teams &&
           world->team_sizes[team] >= world->team_sizes[weakest_team(world)] + 2;
}

void roster_balance(world *world, entity *self) {
    if (entity_is_player(self) && is_oversized(world, self->team) &&
        !has_its_choice(world, self, self->team))
        roster_set_team(world, self, weakest_team(world));
}

/* A bot minds a move least, and one who chose its team most. */
static int reluctance(const world *world, const entity *player) {
    return entity_is(player, STATUS_BOT) ? 0 : 1 + has_its_choice(world, player, player->team);
}

/* Chooses the lowest-ranked of those in the team who mind least. */
static entity *choose_transfer(world *world, int32_t team) {
    entity *chosen = NULL;
    for (int i = 0; i < world->match.players; i++) {
        entity *each = world_player(world, i);
        if (each->team == team && (!chosen || reluctance(world, each) <= reluctance(world, chosen)))
            chosen = each;
    }
    return chosen;
}

/* The wait lets someone who is dead anyway, or a newcomer, even the teams first. */
void roster_enforce_balance(world *world) {
    int32_t larger = TEAM_A;
    for (int32_t team = TEAM_B; team < TEAM_A + world->mode_info.teams; team++)
        larger = world->team_sizes[team] > world->team_sizes[larger] ? team : larger;
    bool uneven = world->match.phase == PHASE_PLAYING && is_oversized(world, larger);
    world->imbalance_ticks = uneven ? world->imbalance_ticks + 1 : 0;
    if (world->imbalance_ticks < IMBALANCE_PATIENCE_TICKS)
        return;
    entity *moved = choose_transfer(world, larger);
    roster_set_team(world, moved, weakest_team(world));
    if (entity_is_alive(moved))
        entity_teleport(moved, spawning_find(world, moved));
}

static void add_capped(int32_t *total, int32_t points) {
    *total = int_clamp(*total + int_clamp(points, -SCORE_MAX, SCORE_MAX), 0, SCORE_MAX);
}

void roster_award_team(world *world, int32_t team, int32_t points) {
    if (world->match.phase == PHASE_PLAYING && team >= TEAM_A &&
        team < TEAM_A + world->mode_info.teams)
        add_capped(&world->match.scores[team - TEAM_A], points);
}

void roster_award_player(world *world, entity_id id, int32_t points) {
    entity *player = world_find(world, id);
    if (!roster_is_scored(world, player))
        return;
    add_capped(&player->character.score, points);
    rerank(world, player);
}

void roster_award(world *world, entity_id id, int32_t points) {
    const entity *player = world_find(world, id);
    if (roster_is_scored(world, player))
        roster_award_team(world, player->team, points);
    roster_award_player(world, id, points);
}

void roster_put_out(world *world, entity *player, int32_t tick) {
    player->character.out_at = tick;
    rerank(world, player);
}

void roster_count_kill(world *world, entity_id id) {
    entity *killer = world_find(world, id);
    if (roster_is_scored(world, killer))
        add_capped(&killer->character.kills, 1);
}

void roster_count_death(world *world, entity *victim) {
    if (!roster_is_scored(world, victim))
        return;
    victim->character.deaths += victim->character.deaths < DEATHS_MAX;
    rerank(world, victim);
}
