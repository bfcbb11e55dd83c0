/* The teams' bases. Each is a hazard to the other teams, and keeps its own team's spawn shields
 * up for a while, so it cannot be camped. */
#ifndef SERVER_GAME_BASES_H
#define SERVER_GAME_BASES_H

#include "common/map/marker_plan.h"
#include "server/game/world.h"

/* Call it from `begin`. It gives the round `team_count` teams, but no more than `wants.teams`, and
 * each a base. It leaves the markers in `plan`. */
void bases_begin(world *world, marker_wants wants, marker_plan *plan);
/* A `spawn` hook: in the character's base or, if that is watched or crowded, near it. */
vec2 bases_spawn(world *world, const entity *character);

#endif
