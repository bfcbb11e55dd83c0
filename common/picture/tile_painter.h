/* The picture of any one cell of a map, with all its layers and its kind, at the size that it is
 * shown. */
#ifndef COMMON_PICTURE_TILE_PAINTER_H
#define COMMON_PICTURE_TILE_PAINTER_H
#include "common/map/theme.h"
#include "common/picture/cell_painter.h"

enum { PAINTER_KEPT_TILES = THEME_COLUMNS * THEME_ROWS };

typedef struct tile_painter {
    bitmap sheet;
    int tile_size;
    bool fitted, ground_only;
    theme_fitter theme;
    cell_painter cells;
    /* A cache of tiles at the size that is shown, one under another. The last square is scratch
     * space for flipping one. */
    bitmap resized;
    tile kept[PAINTER_KEPT_TILES];
} tile_painter;

/* A custom image that cannot be read gives a warning, and the built-in theme. */
void tile_painter_load(tile_painter *painter, const tilemap *map);
void tile_painter_free(tile_painter *painter);

/* A number that differs whenever a change in play makes the picture under the characters at `at`
 * differ. It is 0 for the map as it was loaded. */
uint64_t tile_painter_stamp(const tilemap *map, cell at);

/* Paints the square `into` with what goes over the characters at `at`, or else with all that goes
 * under them. False if that is nothing. `map` is the one that was loaded, with any changes. */
bool tile_painter_paint(tile_painter *painter, const tilemap *map, cell at, bool overhead,
                        bitmap into);

#endif
