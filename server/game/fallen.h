/* Players who do not respawn at once. One who is downed lies where it fell, for an ally to revive.
 * One who is out has left the map. After a moment, either sees only through a living member of its
 * squad or team. Where all play together there is nothing to hide, so one who has nobody to watch,
 * or is due to respawn, sees from where it lies. */
#ifndef SERVER_GAME_FALLEN_H
#define SERVER_GAME_FALLEN_H

#include "server/game/world.h"

/* These two are for a character that has just died. The second leaves its wreck for a moment. */
void fallen_set_downed(const world *world, entity *self);
void fallen_set_out(entity *self);
/* Downs one who is never out: unless it is revived it respawns after `ticks` or, with 0, lies there
 * until the mode brings it back. */
void fallen_await_help(entity *self, int32_t ticks);
/* Call it each tick for a character that is dead. */
void fallen_step(world *world, entity *self);

enum { REVIVAL_FULL = 1 << 20 };

/* How far its revival has come, up to SHOT_POWER_FULL. */
static inline int32_t fallen_revival(const entity *self) {
    return self->character.revival * SHOT_POWER_FULL / REVIVAL_FULL;
}

#endif
