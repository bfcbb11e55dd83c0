/* Loading a map from its CSV, the optional NAME.ini beside it, and the files that names. */
#ifndef COMMON_MAP_MAP_FILE_H
#define COMMON_MAP_MAP_FILE_H

#include "common/map/tilemap.h"

typedef struct map_source {
    const char *name;    /* A file, or the name of a shipped map. */
    const char *tileset; /* A PNG to use in place of the map's own, or NULL. */
    int tile_size;       /* Likewise, or 0. */
} map_source;

bool map_load(const map_source *source, tilemap *map, problem *why);

#endif
