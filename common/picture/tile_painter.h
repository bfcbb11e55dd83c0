/* The picture of any one cell of a map, with all its layers, at the size that it is shown. */
#ifndef COMMON_PICTURE_TILE_PAINTER_H
#define COMMON_PICTURE_TILE_PAINTER_H
#include "common/map/theme.h"
#include "common/picture/bitmap.h"

enum { PAINTER_KEPT_TILES = THEME_COLUMNS * THEME_ROWS };

typedef struct tile_painter {
    bitmap sheet;
    int tile_size;
    bool fitted, ground_only;
    theme_fitter theme;
    /* A cache of tiles at the size that is shown, one under another. The last square is scratch
     * space for flipping one. */
    bitmap resized;
    tile kept[PAINTER_KEPT_TILES];
} tile_painter;

/* A custom image that cannot be read gives a warning, and the built-in theme. */
void tile_painter_load(tile_painter *painter, const tilemap *map);
void tile_painter_free(tile_painter *painter);

/* Paints the square `into` with what goes over the characters at `at`, or else with all that goes
 * under them. False if that is nothing. */
bool tile_painter_paint(tile_painter *painter, const tilemap *map, cell at, bool overhead,
                        bitmap into);

#endif
