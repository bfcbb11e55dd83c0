/* The one chapter that a reader has in memory. */
#ifndef COMMON_REPLAY_CHAPTER_CACHE_H
#define COMMON_REPLAY_CHAPTER_CACHE_H

#include "common/replay/catalog.h"
#include "common/replay/chapter.h"

/* All zero has none. */
typedef struct chapter_cache {
    replay_chapter chapter;
    bookmark loaded; /* A place where it holds. */
    terrain *terrain;
    cJSON *about;
} chapter_cache;

/* Keeps the terrain if the map is the same, and everything if it fails. */
bool chapter_cache_load(chapter_cache *self, int file, const bookmark *at, problem *why);
void chapter_cache_free(chapter_cache *self);

#endif
