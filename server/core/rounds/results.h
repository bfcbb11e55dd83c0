/* How a round went, for the log and for --results. */
#ifndef SERVER_CORE_ROUNDS_RESULTS_H
#define SERVER_CORE_ROUNDS_RESULTS_H

#include "server/game/world_change.h"

/* `take` is given one line of JSON, with no line feed. It may be NULL. */
typedef struct results_sink {
    void (*take)(void *context, const char *line);
    void *context;
} results_sink;

typedef struct result_row {
    standing standing;
    int32_t kills, out_at;
    bool left;
    char name[NAME_SIZE];
} result_row;

typedef struct results {
    results_sink sink;
    LIST(result_row) rows; /* Until the round is decided, these are the players who have left it. */
} results;

/* Call before a change is made, so that those who leave are remembered. */
void results_note_change(results *results, const world *world, const world_change *change);
/* Call once, when the round has been decided. */
void results_publish(results *results, const world *world);
void results_clear(results *results);
void results_free(results *results);

/* Logs the scores of the best who are playing. */
void results_log(const world *world);

#endif
