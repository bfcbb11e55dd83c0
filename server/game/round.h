/* A round's phases: warm-up, play until a limit or a defeat, overtime for a tie, and the results.
 */
#ifndef SERVER_GAME_ROUND_H
#define SERVER_GAME_ROUND_H

#include "server/game/world.h"

void round_begin(world *world);
void round_step(world *world);

/* Whether play has been won or lost, so that the next step would show the results. */
bool round_is_decided(const world *world);
/* Whether time runs out in the next step, with no overtime to follow. */
bool round_is_out_of_time(const world *world);
/* How it ends, if either of those is true or the results are showing. */
outcome round_outcome(const world *world);

/* Starts the clock of the warm-up again. In any other phase it does nothing. */
void round_prolong_warmup(world *world);
/* Replaces the rules. A new time limit starts the clock again. */
void round_change_rules(world *world, const rules *changed);

/* Does nothing unless the results are showing. */
void round_time_results(world *world, int32_t ticks_left);

#endif
