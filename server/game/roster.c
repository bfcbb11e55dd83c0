#include "server/game/roster.h"

#include <stdio.h>

#include "server/game/character.h"

static bool is_ahead(const entity *a, const entity *b) {
    const character *first = &a->character, *second = &b->character;
    return first->score != second->score ? first->score > second->score
                                         : first->deaths < second->deaths;
}

static void put_in_ranking(world *game, entity *player, int index) {
    game->ranking[index] = player->id;
    player->character.rank = index + 1;
}

/* The others are already in order, so one pass of an insertion sort is enough. */
static void rerank(world *game, entity *player) {
    int index = player->character.rank - 1;
    for (; index > 0 && is_ahead(player, world_player(game, index - 1)); index--)
        put_in_ranking(game, world_player(game, index - 1), index);
    for (; index + 1 < game->match.players && is_ahead(world_player(game, index + 1), player);
         index++)
        put_in_ranking(game, world_player(game, index + 1), index);
    put_in_ranking(game, player, index);
}

static team starting_team(const world *game) {
    if (!game->mode->teams)
        return game->mode->waves ? TEAM_A : TEAM_NONE;
    int excess = game->team_sizes[TEAM_A] - game->team_sizes[TEAM_B];
    bool a_leads = game->match.scores[0] > game->match.scores[1];
    return excess > 0 || (excess == 0 && a_leads) ? TEAM_B : TEAM_A;
}

static entity *add_character(world *game, int32_t nature) {
    cell anywhere = regions_random_cell(&game->ground->regions, &game->random);
    entity *added = world_add(game, KIND_CHARACTER, cell_centre(anywhere));
    added->half_size = CHARACTER_HALF_SIZE;
    added->body.status = nature;
    character_lay_down(added, 1);
    return added;
}

static void announce(world *game, const entity *player, event_type type) {
    world_emit(game, (event){.type = (int32_t)type,
                             .tick = game->tick + 1,
                             .position = player->pose.position,
                             .subject = player->id});
}

entity *roster_join(world *game, const char *name, bool bot) {
    if (game->match.players == game->max_players)
        return NULL;
    entity *player = add_character(game, bot ? STATUS_BOT : 0);
    snprintf(player->character.name, NAME_SIZE, "%s", name);
    player->team = (int32_t)starting_team(game);
    game->team_sizes[player->team]++;
    put_in_ranking(game, player, game->match.players++);
    rerank(game, player);
    announce(game, player, EVENT_JOIN);
    return player;
}

void roster_leave(world *game, entity_id id) {
    entity *player = world_find(game, id);
    announce(game, player, EVENT_LEAVE);
    game->team_sizes[player->team]--;
    for (int index = player->character.rank; index < game->match.players; index++)
        put_in_ranking(game, world_player(game, index), index - 1);
    game->match.players--;
    world_release(game, player);
}

void roster_restore(world *game, entity *player, const standing *before) {
    game->team_sizes[player->team]--;
    player->team = before->team;
    game->team_sizes[player->team]++;
    player->character.score = before->score;
    player->character.deaths = before->deaths;
    /* One who is out until the wave ends gains no life by stepping away. */
    if (game->mode->waves && (before->status & STATUS_DEAD) && game->match.reserves == 0 &&
        game->match.wave > 0 && game->waves.break_ticks == 0)
        player->character.respawn_ticks = 0;
    rerank(game, player);
}

void roster_add_npc(world *game, int number) {
    static const char *const trades[] = {"Welder",  "Rigger",   "Fitter",  "Porter",
                                         "Painter", "Surveyor", "Sweeper", "Docker"};
    entity *npc = add_character(game, STATUS_NPC);
    npc->team = game->mode->waves ? TEAM_A : TEAM_NONE;
    snprintf(npc->character.name, NAME_SIZE, "%s %d", trades[number % COUNT_OF(trades)],
             number + 1);
}

void roster_balance(world *game, entity *self) {
    int32_t other = self->team == TEAM_A ? TEAM_B : TEAM_A;
    if (!game->mode->teams || !entity_is_player(self) ||
        game->team_sizes[self->team] < game->team_sizes[other] + 2)
        return;
    game->team_sizes[self->team]--;
    game->team_sizes[other]++;
    self->team = other;
}

static bool is_scored(const world *game, const entity *who) {
    return game->mode->fights && game->match.phase == PHASE_PLAYING && who && entity_is_player(who);
}

static void add_capped(int32_t *total, int32_t points) {
    *total = int_min(*total + points, SCORE_MAX);
}

void roster_award(world *game, entity_id id, int32_t points) {
    entity *player = world_find(game, id);
    if (!is_scored(game, player))
        return;
    add_capped(&player->character.score, points);
    if (player->team != TEAM_NONE)
        add_capped(&game->match.scores[player->team - TEAM_A], points);
    rerank(game, player);
}

void roster_count_death(world *game, entity *victim) {
    if (!is_scored(game, victim))
        return;
    add_capped(&victim->character.deaths, 1);
    rerank(game, victim);
}
