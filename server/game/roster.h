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

/* Between steps. The character appears during the next. NULL if the match is full. */
entity *roster_join(world *world, const char *name, bool bot);
/* The same without the event, for one who was in the last round. */
entity *roster_carry_over(world *world, const char *name, bool bot);
void roster_leave(world *world, entity_id id);
/* Gives one who has just joined the team and score that it had before. */
void roster_restore(world *world, entity *player, const standing *before, int32_t kills);
void roster_add_npc(world *world, int number);

/* One who is alive must wait as long as the dead do. */
player_waits roster_waits(const world *world, const entity *player);
/* On one who has just joined. */
void roster_apply_waits(const world *world, entity *player, const player_waits *waits);

/* From 1, and shared by equal scores; 0 for a non-player character. */
int32_t roster_rank(const world *world, const entity *player);

/* Moves a character that is about to spawn to the smallest team, if its own has two more. */
void roster_balance(world *world, entity *self);
/* Each tick. If that has not evened the teams in a few seconds, it moves the living. */
void roster_enforce_balance(world *world);

/* Whether `who`, which may be NULL, is a player in a round that is being played for points. */
bool roster_is_scored(const world *world, const entity *who);
/* These three change nothing unless roster_is_scored holds, so any id may be given. */
void roster_award(world *world, entity_id id, int32_t points);
void roster_count_kill(world *world, entity_id id);
void roster_count_death(world *world, entity *victim);

#endif
