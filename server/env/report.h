/* Writes one world's results into its part of the caller's buffers. */
#ifndef SERVER_ENV_REPORT_H
#define SERVER_ENV_REPORT_H

#include "server/env/episode.h"

/* The observations, and whether the episode has ended. */
void report_standing(episode *play, int number, const orbyard_env_buffers *out);
/* The rewards and tallies since this was last called. */
void report_rewards(episode *play, int number, const orbyard_env_buffers *out);
void report_no_rewards(const episode *play, int number, const orbyard_env_buffers *out);

#endif
