/* Who is in the match: joining and leaving, teams, scores and ranks. */
#ifndef SERVER_GAME_ROSTER_H
#define SERVER_GAME_ROSTER_H

#include "server/game/world.h"

/* The ticks that a player must wait for, which leaving and coming back does not shorten. */
typedef struct player_waits {
    int32_t spawn_at, ready_at[ACTION_COUNT];
} player_waits;

static inline player_waits player_waits_longer(player_waits first, const player_waits *second) {
    first.spawn_at = int_max(first.spawn_at, second->spawn_at);
    for (int i = 0; i < ACTION_COUNT; i++)
        first.ready_at[i] = int_max(first.ready_at[i], second->ready_at[i]);
    return first;
}

/* Call it between steps. The character spawns in the next. Returns NULL if the match is full. */
entity *roster_join(world *world, const char *name, bool bot);
/* Joins a player who was in the last round, and so emits no EVENT_JOIN. */
entity *roster_carry_over(world *world, const char *name, bool bot);
void roster_leave(world *world, entity_id id);
/* Gives a player who has just joined the team and score that it had before. */
void roster_restore(world *world, entity *player, const standing *before, int32_t kills);
void roster_add_npc(world *world, int number);

/* What a player who leaves now must wait for on returning. Leaving alive counts as dying. */
player_waits roster_waits(const world *world, const entity *player);
/* Makes a player who has just joined sit out these waits. */
void roster_apply_waits(const world *world, entity *player, const player_waits *waits);

/* Ranks count from 1, and equal scores share one. A non-player character's is 0. */
int32_t roster_rank(const world *world, const entity *player);

/* Moves a character that is about to spawn to the smallest team, if its own has two more. */
void roster_balance(world *world, entity *self);
/* Call it each tick. If respawns do not even the teams in a few seconds, it moves the living. */
void roster_enforce_balance(world *world);

/* Whether `who`, which may be NULL, is a player in a round that is being played for points. */
bool roster_is_scored(const world *world, const entity *who);
/* These three change nothing unless roster_is_scored holds, so any id may be given. */
void roster_award(world *world, entity_id id, int32_t points);
void roster_count_kill(world *world, entity_id id);
void roster_count_death(world *world, entity *victim);

#endif
