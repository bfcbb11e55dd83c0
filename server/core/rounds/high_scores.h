/* The best score on each map, kept as
 * {"format": 1, "waves": {"TITLE": SCORE}, "layouts": {"TITLE": "HASH"}}.
 * An edited copy of a map keeps its title, so the plain title belongs to the first layout that set
 * a score under it, and any other is kept as "TITLE #HASH". A file that cannot be read gets a
 * warning, and is left as it is. */
#ifndef SERVER_CORE_ROUNDS_HIGH_SCORES_H
#define SERVER_CORE_ROUNDS_HIGH_SCORES_H

#include "common/map/tilemap.h"
#include "common/os/worker.h"

typedef struct scored_map {
    char title[MAP_TITLE_SIZE];
    char layout[12]; /* A hash of its walls, its spawns and its pickup spots. */
} scored_map;

scored_map high_scores_identify(const tilemap *map);
int32_t high_scores_load(const char *file, const scored_map *map);
/* Does nothing unless it beats the one in the file. */
void high_scores_save(const char *file, const scored_map *map, int32_t score);

/* Saves a record while it is still being raised, so that a crash does not lose it. */
typedef struct high_scores {
    const char *file; /* With NULL, none are kept. */
    scored_map map;
    int32_t offered; /* The best score on that map that is in the file, or on its way there. */
    bool is_beaten;  /* This round has raised it. */
    worker *saver;
} high_scores;

/* Returns the score to beat. */
int32_t high_scores_begin_round(high_scores *high_scores, const scored_map *map);
/* Call the first on each tick. Neither waits for the disk, and only the second logs a failure. */
void high_scores_offer(high_scores *high_scores, int32_t score);
void high_scores_end_round(high_scores *high_scores, int32_t score);
/* Waits for what is being saved. */
void high_scores_close(high_scores *high_scores);

#endif
