/* The areas of floor that can be walked, and what it takes to get to each from the main one. */
#ifndef CLIENT_TOOLS_MAP_REACH_H
#define CLIENT_TOOLS_MAP_REACH_H

#include "common/map/regions.h"

/* Each of these may need those before it too. */
typedef enum reach_means {
    REACH_WALKING,
    REACH_TELEPORTER,
    REACH_BREAKING,
    REACH_DASH,
    REACH_NEVER,
} reach_means;

typedef struct reach_area {
    cell first;
    int size;
} reach_area;

typedef struct reach {
    const tilemap *map;
    uint8_t *means; /* For each cell. */
    LIST(reach_area) areas;
} reach;

reach reach_find(const regions *regions);
void reach_free(reach *reach);

static inline reach_means reach_at(const reach *reach, cell at) {
    return reach->means[tilemap_index(reach->map, at)];
}

#endif
