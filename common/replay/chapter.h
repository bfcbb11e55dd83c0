/* A chapter is a stretch of a replay with one map, mode and set of rules. This stores and reads
 * them. */
#ifndef COMMON_REPLAY_CHAPTER_H
#define COMMON_REPLAY_CHAPTER_H

#include <cJSON.h>

#include "common/game/mode_info.h"
#include "common/map/terrain.h"

typedef struct replay_chapter {
    const terrain *terrain;
    mode_info mode;
    rules rules;
} replay_chapter;

/* The mode, the rules, and all of the map but its cells and its tileset's image. */
cJSON *chapter_describe(const replay_chapter *chapter);
/* The map's cells. The caller frees them. */
bytes chapter_grid(const tilemap *map);
/* Its own tileset, if it has one, and then the sprites of its mode. The caller frees them. */
bytes chapter_images(const tilemap *map);

/* A rule that is missing, or out of this release's range, takes its default. */
void chapter_read_rules(const cJSON *json, replay_chapter *chapter);
/* The caller frees `map`, even after a failure. */
bool chapter_read_map(const cJSON *json, bytes grid, bytes images, tilemap *map, problem *why);

#endif
