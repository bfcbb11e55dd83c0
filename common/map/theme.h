/* The built-in theme: tiles of the shipped sheet, chosen to suit any walls. docs/tileset.md has
 * the sheet's layout. */
#ifndef COMMON_MAP_THEME_H
#define COMMON_MAP_THEME_H

#include "common/map/tilemap.h"

#define THEME_SHEET "assets/tiles/shipyard.png"
enum { THEME_TILE_SIZE = 64, THEME_COLUMNS = 16, THEME_ROWS = 32 };

/* Two layers of the map's size, which the caller frees. */
typedef struct theme_layers {
    tile *ground, *shadows;
} theme_layers;

theme_layers theme_fit(const tilemap *map);

#endif
