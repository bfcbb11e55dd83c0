/* Paints what a cell's kind shows, over the map's own tiles and whatever its tileset. The pictures
 * are those of assets/tiles/cells.png. */
#ifndef COMMON_PICTURE_CELL_PAINTER_H
#define COMMON_PICTURE_CELL_PAINTER_H
#include "common/map/tilemap.h"
#include "common/picture/sprite_sheet.h"

typedef struct cell_painter {
    sprite_sheet_data data;
    bitmap sheet;
    /* The caller draws the belts' arrows, so that they move. */
    bool animated;
    bitmap resized; /* Each of `data.frames` at the size that is shown, one under another. */
    bool *ready;    /* Whether each of those has been made. */
} cell_painter;

/* A sheet that cannot be read is logged, and paints nothing. */
cell_painter cell_painter_load(void);
void cell_painter_free(cell_painter *painter);
/* Sets the size of the squares that it paints. Only this allocates. */
void cell_painter_resize(cell_painter *painter, int size);

/* Lays plain floor or a lone wall on `into`, for a cell whose own tiles do not show that. */
void cell_painter_lay_ground(cell_painter *painter, bool wall, bitmap into);
/* Lays the cell's kind on `into`, which holds its tiles. False if it adds nothing. */
bool cell_painter_lay(cell_painter *painter, const tilemap *map, cell at, bitmap into);

/* Which frame of its kind's states shows a conveyor's way or a teleporter's pair. It may be past
 * the last, and then they repeat. */
int cell_painter_variant(const tilemap *map, cell at);

#endif
