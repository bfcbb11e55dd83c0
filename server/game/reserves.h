/* Respawns that a crew shares. One who falls spends a reserve, and gets it back if an ally revives
 * it in time. With none left, it lies there until it is revived or the mode relieves it. */
#ifndef SERVER_GAME_RESERVES_H
#define SERVER_GAME_RESERVES_H

#include "server/game/world.h"

/* It starts as zero. The number that are left is the match's `reserves`. */
typedef struct reserves {
    int32_t players_present, players_funded; /* How many have reserves in now, and the most ever. */
    int32_t away;                            /* The reserves that departed players took along. */
    int32_t lives_away; /* How many players left while alive, or with a respawn paid for. */
    int32_t exhausted;  /* Someone has died with none left, and has not been relieved. */
} reserves;

/* Call these from the mode's hooks of the same names. */
void reserves_tick(reserves *self, world *world);
void reserves_join(reserves *self, world *world, entity *player);
void reserves_leave(reserves *self, const entity *player);
void reserves_death(reserves *self, world *world, entity *fallen);
void reserves_revive(world *world, const entity *downed);

/* Brings back all the fallen, and refunds those who had paid. */
void reserves_relieve(reserves *self, world *world);
/* Whether nobody is alive or due to respawn. That is also so when everyone has left. */
bool reserves_are_all_down(const world *world);

#endif
