/* Where things are in a replay file, learnt from the chunks' headers alone. It keeps a fixed number
 * of bookmarks, spread evenly, and walks from the nearest. */
#ifndef COMMON_REPLAY_CATALOG_H
#define COMMON_REPLAY_CATALOG_H

#include "common/replay/chunk.h"

enum { BOOKMARKS_MAX = 1024 };

/* A place between two chunks, and what holds there. */
typedef struct bookmark {
    int64_t offset;
    int32_t time;
    int chapter;                             /* How many have begun. */
    int64_t tileset_at, grid_at, chapter_at; /* The latest chunk of each, or 0. */
} bookmark;

typedef struct catalog {
    int file;
    bookmark marks[BOOKMARKS_MAX];
    int mark_count;
    bookmark end; /* After the last chunk that is whole. */
    int64_t kills;
    bool complete;
    problem damage; /* Why it ends early, unless the file just stops. */
} catalog;

/* Of a file whose preamble has been checked. */
void catalog_build(catalog *index, int file, int64_t size);

/* Reads the header at `at`, and moves past its chunk. */
bool catalog_step(const catalog *index, bookmark *at, chunk *header, problem *why);
/* The place just before the play that holds `time`, which must be before the end. */
bool catalog_find(const catalog *index, int32_t time, bookmark *found, problem *why);

#endif
