/* Dealing the players into squads, and finding their members. */
#ifndef SERVER_GAME_SQUADS_H
#define SERVER_GAME_SQUADS_H

#include "server/game/world.h"

/* Puts every player in a squad of at most `size`, all as nearly equal as can be. People come before
 * bots, by the team that they chose and then in the order of joining, so that friends play
 * together. */
void squads_deal(world *world, int size);
/* Gives a returning player, who has its old team, a place that has been left in that squad. */
void squads_rejoin(world *world, const entity *player);
/* The first living member after `after`, going round. NULL if there is none, or it is no squad. */
const entity *squads_next_alive(const world *world, int32_t team, entity_id after);

/* Returns NULL if the team is no squad. */
static inline const squad *squads_find(const world *world, int32_t team) {
    return team_is_squad(team) ? &world->squads[team - SQUAD_FIRST] : NULL;
}

#endif
