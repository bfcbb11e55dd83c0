/* A terrain whose cells can change: one that is shared, and the changes that one world, client or
 * replay lays over it. */
#ifndef COMMON_MAP_LIVE_TERRAIN_H
#define COMMON_MAP_LIVE_TERRAIN_H

#include "common/map/terrain.h"

/* Besides its crates and barrels, so many cells of a map may be changed at once. */
enum { CELL_EDITS_MAX = 1024 };

/* It points into itself, and so must not be moved. */
typedef struct live_terrain {
    terrain terrain; /* Pass this to whatever takes a terrain. It owns nothing. */
    const terrain *loaded;
    cell_changes changes;
    int edits, edit_limit; /* These count the changed cells that were no crate or barrel. */
} live_terrain;

/* `self` is all zero, or else keeps its changes, and then `loaded` must be of the same size. */
void live_terrain_load(live_terrain *self, const terrain *loaded, int edit_limit);
void live_terrain_free(live_terrain *self);

/* Whether live_terrain_set would take any change to that cell. */
bool live_terrain_has_room(const live_terrain *self, cell at);
/* Allocates nothing. It is false if the cell is off the map, or there is no room. */
bool live_terrain_set(live_terrain *self, cell_change change);
/* Leaves every cell as it was loaded. */
void live_terrain_clear(live_terrain *self);
/* Call this after writing the items and the count of `changes` directly. */
void live_terrain_recount(live_terrain *self);

#endif
