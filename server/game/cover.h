/* Crates and barrels: their damage, their fuses, and their coming back. */
#ifndef SERVER_GAME_COVER_H
#define SERVER_GAME_COVER_H

#include "server/game/blasts.h"

/* Does nothing unless the cell is a crate or a barrel that still stands. */
void cover_damage(world *world, cell at, entity_id attacker, int32_t team, int32_t damage);
/* Damages the cell that has stopped something at `end`, which was moving at `velocity`. */
void cover_strike(world *world, vec2 end, vec2 velocity, entity_id attacker, int32_t team,
                  int32_t damage);
/* Breaks the crates and lights the barrels that a blast reaches. */
void cover_blast(world *world, const blast *blast);

/* Between steps, forgets the damage to a cell that is being replaced. */
void cover_forget(world *world, cell at);

/* Call it each tick, once everything has moved. */
void cover_step(world *world);

#endif
