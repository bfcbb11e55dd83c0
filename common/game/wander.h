/* Strolling from one random cell to another, as non-player characters and wanderer bots do. */
#ifndef COMMON_GAME_WANDER_H
#define COMMON_GAME_WANDER_H

#include "common/game/body.h"

/* `leave_at` is the tick at which the present rest ends. */
input wander(int32_t *leave_at, int32_t tick, const pose *pose, const body *self,
             const terrain *terrain, rng *rng);

#endif
