/* A Tiled map's tilesets, and what they say of single tiles. */
#ifndef COMMON_FORMATS_TILED_SHEETS_H
#define COMMON_FORMATS_TILED_SHEETS_H

#include "common/formats/tiled/frame.h"
#include "common/formats/tiled/gid.h"
#include "common/formats/tiled/tree.h"

enum { TILED_SHEETS_MAX = 1024 };

typedef struct tiled_sheet {
    uint32_t first_gid;
    cJSON *node;    /* NULL if its file is missing. */
    bool external;  /* Then it owns the node. */
    file_path home; /* The file that it is in. */
    int tile_width, tile_height, offset_x, offset_y;
    bool collection;   /* Each tile has an image of its own. */
    bool fits_grid;    /* Tiles are drawn as large as a cell, whatever their size. */
    bool keeps_aspect; /* A tile that is drawn in a box of another shape is not stretched. */
} tiled_sheet;

typedef struct tiled_tile {
    uint32_t gid;
    const cJSON *node;
} tiled_tile;

/* Both lists are in order of gid. */
typedef struct tiled_sheets {
    LIST(tiled_sheet) sheets;
    LIST(tiled_tile) tiles;
} tiled_sheets;

/* The caller frees `all` even after a failure. */
bool tiled_sheets_read(tiled_sheets *all, const map_source *source, const char *map_path,
                       const cJSON *map, problem *why);
void tiled_sheets_free(tiled_sheets *all);

/* These ignore flips, and give NULL for none. */
const tiled_sheet *tiled_sheet_of(const tiled_sheets *all, uint32_t gid);
const tiled_tile *tiled_tile_of(const tiled_sheets *all, uint32_t gid);

/* The size, in pixels, that a tile which has a sheet is drawn at. */
cell tiled_tile_size(const tiled_sheets *all, uint32_t gid);

/* Turns the box that a tile is drawn in into the frame of its picture, by its tileset's offset and
 * fill mode. */
void tiled_tile_fit(const tiled_sheets *all, uint32_t gid, tiled_frame *frame);

#endif
