/* An index for seeking in a replay file, built from the chunks' headers alone. It keeps a fixed
 * number of seek points, spread evenly, and walks on from the nearest. */
#ifndef COMMON_REPLAY_SEEK_INDEX_H
#define COMMON_REPLAY_SEEK_INDEX_H

#include "common/replay/chunk.h"

enum { SEEK_POINTS_MAX = 1024 };

/* A place between two chunks, with all that is needed to start reading there. */
typedef struct seek_point {
    int64_t offset;
    int32_t time;
    int chapter; /* How many chapters have begun. */
    /* The offset of the latest chunk of each type, or 0. */
    int64_t tileset_at, grid_at, chapter_at;
} seek_point;

typedef struct seek_index {
    int file;
    seek_point points[SEEK_POINTS_MAX];
    int point_count;
    seek_point end; /* The place after the last chunk that is whole. */
    int64_t kills;
    bool complete;
    problem damage; /* Why it ends early, unless the file just stops. */
} seek_index;

/* The file's preamble must have been checked. */
void seek_index_build(seek_index *index, int file, int64_t size);

/* Reads the header at `at`, and moves past its chunk. */
bool seek_index_step(const seek_index *index, seek_point *at, chunk *header, problem *why);
/* The place just before the play that holds `time`, which must be before the end. */
bool seek_index_find(const seek_index *index, int32_t time, seek_point *found, problem *why);

#endif
