/* What training adds to a recording, so that its agents' steps can be given back exactly. Call
 * these only while the episode is being recorded. The ticks of a reset are in no step. */
#ifndef SERVER_ENV_EPISODE_RECORDING_H
#define SERVER_ENV_EPISODE_RECORDING_H

#include "server/env/episode.h"

void episode_record_step_start(episode *episode);
/* These two go before and after each tick. */
void episode_record_inputs(episode *episode, bool is_in_step);
void episode_record_tick(episode *episode, bool is_in_step);
/* Call it once the tallies are closed. */
void episode_record_step_end(episode *episode, bool is_over);

#endif
