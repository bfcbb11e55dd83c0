/* The size of a map's tileset, and checks that the map uses no tile outside it. */
#ifndef COMMON_PICTURE_TILESET_H
#define COMMON_PICTURE_TILESET_H

#include "common/map/tilemap.h"

/* The size of a tileset in tiles. All zero accepts any tile. */
typedef struct tile_bounds {
    int columns, rows;
} tile_bounds;

extern const tile_bounds tileset_builtin;

/* Refuses an image that is not a PNG, is too large, or holds no whole tile. */
bool tileset_measure(const tilemap *map, tile_bounds *bounds, problem *why);

bool tileset_check_tile(tile_bounds bounds, tile drawn, problem *why);
/* Whether the map could draw this tile in its ground. */
bool tileset_check_ground(const tilemap *map, tile drawn, problem *why);
/* The change, without its tile if the map has none such. This is for changes that nobody trusts. */
cell_change tileset_vet_change(const tilemap *map, cell_change change);
/* Whether every tile that will be drawn is in the map's tileset. */
bool tileset_check_layers(const tilemap *map, problem *why);
/* Whether the mode's sprites, if the map has any, are a PNG within the limits. */
bool tileset_check_sprites(const tilemap *map, problem *why);

#endif
