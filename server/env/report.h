/* What an episode tells its agents: observations, rewards and advice. None of it changes the world.
 * `number` is the world's, and says which part of each buffer to write to. */
#ifndef SERVER_ENV_REPORT_H
#define SERVER_ENV_REPORT_H

#include "common/ai/extras.h"
#include "server/env/episode.h"

/* Writes the observations as they are now, and the outcome of the last step. */
void report_step(episode *episode, int number, const orbyard_env_buffers *out);
/* Makes sure that the agents know their targets, as they do after report_step has observed them. */
void report_targets(episode *episode);
void report_extras(episode *episode, int number, const extra_list *extras);
void report_advice(episode *episode, int number, brain_kind kind, skill_level level,
                   orbyard_action *actions);

#endif
