/* Hooks that any mode which is won on points can use as they are. */
#ifndef SERVER_GAME_SCORING_H
#define SERVER_GAME_SCORING_H

#include "server/game/combat.h"

/* A point for the killer, and so for its team. */
void scoring_award_kill(world *world, entity *victim, const damage_info *fatal);

/* The same, but not for its team. */
void scoring_award_killer(world *world, entity *victim, const damage_info *fatal);

/* The best score wins, when it reaches `score_limit` or time is up. Equal best scores draw. A
 * player who has left cannot win, and nor can a team with nobody in it. */
outcome scoring_best_player(const world *world, bool time_is_up);
outcome scoring_best_team(const world *world, bool time_is_up);

/* The cells of floor for each player of the largest crowd so far. The fewer, the faster the kills.
 */
int32_t scoring_floor_each(const world *world);
/* A round number near this one, for a `score_limit` hook to return. */
int32_t scoring_round_limit(int32_t score);

#endif
