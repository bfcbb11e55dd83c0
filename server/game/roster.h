/* Who is in the match: joining and leaving, teams, scores and ranks. */
#ifndef SERVER_GAME_ROSTER_H
#define SERVER_GAME_ROSTER_H

#include "server/game/world.h"

/* The ticks that a player must wait for, which leaving and coming back does not shorten. */
typedef struct player_waits {
    int32_t spawn_at, ready_at[ACTION_COUNT];
    vec2 place; /* It waits where it left, so that coming back shows it nothing new. */
} player_waits;

static inline player_waits player_waits_longer(player_waits first, const player_waits *second) {
    first.place = second->spawn_at >= first.spawn_at ? second->place : first.place;
    first.spawn_at = int_max(first.spawn_at, second->spawn_at);
    for (int i = 0; i < ACTION_COUNT; i++)
        first.ready_at[i] = int_max(first.ready_at[i], second->ready_at[i]);
    return first;
}

typedef struct player_def {
    char name[NAME_SIZE];
    livery livery;
    bool bot;
    int32_t chassis, chosen_team;
    bool carried_over; /* The player was in the last round, so its arrival is no news. */
    standing past;     /* How it stood when it left this round. The id is 0 if it is new. */
    int32_t past_kills;
    module_set past_modules;
    player_waits waits;
} player_def;

/* Call it between steps. The character spawns in the next. Returns NULL if the match is full. */
entity *roster_add(world *world, const player_def *def);
void roster_leave(world *world, entity_id id);
/* The world must have room for another. */
entity *roster_add_npc(world *world, int number);

/* What a player who leaves now must wait for on returning. Leaving alive counts as dying. */
player_waits roster_waits(const world *world, const entity *player);

/* Unless the world has `picks_teams`, the two below undo a move that leaves the teams uneven. */
void roster_set_team(world *world, entity *player, int32_t team);
/* Moves a character that is about to spawn to the smallest team, if its own has two more and
 * is not its own choice. */
void roster_balance(world *world, entity *self);
/* Call it each tick. If respawns do not even the teams in a few seconds, it moves the living. */
void roster_enforce_balance(world *world);

/* Whether `who`, which may be NULL, is a player in a round that is being played for points. */
bool roster_is_scored(const world *world, const entity *who);
/* Points may be negative, but no score falls below 0. */
void roster_award_team(world *world, int32_t team, int32_t points);
/* These four change nothing unless roster_is_scored holds, so any id may be given. The first gives
 * the points to the player's team too. */
void roster_award(world *world, entity_id id, int32_t points);
void roster_award_player(world *world, entity_id id, int32_t points);
void roster_count_kill(world *world, entity_id id);
void roster_count_death(world *world, entity *victim);

/* Ranks the player behind all who last beyond this tick, whatever their scores. */
void roster_put_out(world *world, entity *player, int32_t tick);

/* Compares two different values of `out_at`. */
static inline bool roster_outlasts(int32_t first, int32_t second) {
    return first == 0 || (second != 0 && first > second);
}

#endif
