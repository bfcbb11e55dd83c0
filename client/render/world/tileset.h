/* The picture of any one cell of a map, with all its layers, at the size that it is shown. */
#ifndef CLIENT_RENDER_WORLD_TILESET_H
#define CLIENT_RENDER_WORLD_TILESET_H
#include "client/render/paint/bitmap.h"
#include "common/map/theme.h"

enum { TILESET_KEPT_TILES = THEME_COLUMNS * THEME_ROWS };

typedef struct tileset {
    bitmap sheet;
    int tile_size;
    bool fitted, ground_only;
    fitting theme;
    /* Tiles already brought to size, one under another, and last a place to flip one. */
    bitmap resized;
    tile kept[TILESET_KEPT_TILES];
} tileset;

/* A custom image that cannot be read gives a warning, and the built-in theme. */
void tileset_load(tileset *tiles, const tilemap *map);
void tileset_free(tileset *tiles);

/* Paints the square `into` with what goes over the characters at `at`, or else with all that goes
 * under them. False if that is nothing. */
bool tileset_paint(tileset *tiles, const tilemap *map, cell at, bool overhead, bitmap into);

#endif
