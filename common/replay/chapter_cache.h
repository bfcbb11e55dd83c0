/* The one chapter that a reader has in memory. */
#ifndef COMMON_REPLAY_CHAPTER_CACHE_H
#define COMMON_REPLAY_CHAPTER_CACHE_H

#include "common/map/live_terrain.h"
#include "common/replay/chapter.h"
#include "common/replay/frame.h"
#include "common/replay/seek_index.h"

/* All zero is a cache with no chapter. */
typedef struct chapter_cache {
    replay_chapter chapter;
    seek_point loaded; /* A place in the file that is within the chapter. */
    terrain *terrain;
    live_terrain *cells; /* `terrain` with a frame's changes, which `chapter` points into. */
    cJSON *json;
} chapter_cache;

/* Loads the chapter at that place, and keeps the terrain if the map is the same. A failure changes
 * nothing. */
bool chapter_cache_load(chapter_cache *self, int file, const seek_point *at, problem *why);
/* Gives the chapter's terrain the frame's changed cells. */
void chapter_cache_show(chapter_cache *self, const replay_frame *frame);
void chapter_cache_free(chapter_cache *self);

#endif
