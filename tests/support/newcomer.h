/* A script that plays as a newcomer does, through a client and a local server. It aims at where an
 * opponent was 0.3 s ago, and not well. It wanders, and never dodges, dashes, charges, casts
 * an action, or breaks off to heal. */
#ifndef TESTS_SUPPORT_NEWCOMER_H
#define TESTS_SUPPORT_NEWCOMER_H

#include "client/local/local_server.h"

typedef struct newcomer_result {
    bool has_won;
    int kills, deaths;
    double seconds;
} newcomer_result;

/* The settings are as for a local_server_def. It exits if they are refused. */
local_server *newcomer_start_server(const char *const settings[], int seed);
/* Plays one round. */
newcomer_result newcomer_play(const char *const settings[], int seed);

#endif
