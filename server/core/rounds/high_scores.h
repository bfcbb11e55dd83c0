/* The best score in the waves on each map, kept as {"format": 1, "waves": {"TITLE": SCORE}}. A file
 * that cannot be read gets a warning, and is left as it is. */
#ifndef SERVER_CORE_ROUNDS_HIGH_SCORES_H
#define SERVER_CORE_ROUNDS_HIGH_SCORES_H

#include <stdint.h>

#include "common/os/worker.h"

int32_t high_scores_load(const char *file, const char *title);
/* Only if it beats the one in the file. */
void high_scores_save(const char *file, const char *title, int32_t score);

/* Saves a record while it is still being raised, so that a crash does not lose it. */
typedef struct high_scores {
    const char *file; /* NULL keeps none. */
    int32_t offered;  /* The best score that is in the file or on its way there, in this round. */
    worker *saver;
} high_scores;

/* Call on each tick. It never waits for the disk, and says nothing of a failure. */
void high_scores_offer(high_scores *high_scores, const char *title, int32_t score);
void high_scores_close(high_scores *high_scores);

#endif
