/* Writes one world's results into its part of the caller's buffers. */
#ifndef SERVER_ENV_REPORT_H
#define SERVER_ENV_REPORT_H

#include "server/env/episode.h"

/* The observations as they are now, and the outcome of the last step. Asking changes nothing. */
void report_write(episode *episode, int number, const orbyard_env_buffers *out);

#endif
