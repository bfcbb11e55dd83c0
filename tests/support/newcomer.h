/* A script that plays as a newcomer does, through a client and a local server. It aims at where an
 * opponent was 0.3 s ago, and not well. It wanders, and never dodges, dashes, charges, casts
 * an action, or breaks off to heal. */
#ifndef TESTS_SUPPORT_NEWCOMER_H
#define TESTS_SUPPORT_NEWCOMER_H

#include <stdbool.h>
#include <stdint.h>

typedef struct newcomer_result {
    bool has_won;
    int kills, deaths;
    double seconds;
} newcomer_result;

/* Plays one round. The settings are as for a local_server_def. */
newcomer_result newcomer_play(const char *const settings[], int seed);

#endif
