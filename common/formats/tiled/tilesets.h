/* A Tiled map's tilesets, and what they say of single tiles. */
#ifndef COMMON_FORMATS_TILED_TILESETS_H
#define COMMON_FORMATS_TILED_TILESETS_H

#include "common/formats/tiled/geometry.h"
#include "common/formats/tiled/gid.h"
#include "common/formats/tiled/tree.h"

enum { TILED_TILESETS_MAX = 1024 };

typedef struct tiled_tileset {
    uint32_t first_gid;
    cJSON *node;    /* NULL if its file is missing. */
    bool external;  /* It is in a file of its own, and this struct owns `node`. */
    file_path home; /* The file that it is in. */
    int tile_width, tile_height, margin, spacing, offset_x, offset_y;
    bool collection;   /* Each tile has an image of its own. */
    bool fits_grid;    /* Tiles are drawn as large as a cell, whatever their size. */
    bool keeps_aspect; /* A tile that is drawn in a box of another shape is not stretched. */
} tiled_tileset;

typedef struct tiled_tile {
    uint32_t gid;
    const cJSON *node;
    bool is_feature; /* It marks a special cell. */
} tiled_tile;

/* Both lists are in order of gid. */
typedef struct tiled_tilesets {
    LIST(tiled_tileset) tilesets;
    LIST(tiled_tile) tiles;
} tiled_tilesets;

/* The caller frees `tilesets` even after a failure. */
bool tiled_tilesets_read(tiled_tilesets *tilesets, const map_source *source, const char *map_path,
                         const cJSON *map, problem *why);
void tiled_tilesets_free(tiled_tilesets *tilesets);

/* These ignore flips, and give NULL for none. */
const tiled_tileset *tiled_tileset_of(const tiled_tilesets *tilesets, uint32_t gid);
const tiled_tile *tiled_tile_of(const tiled_tilesets *tilesets, uint32_t gid);

/* The size, in pixels, that a tile which has a tileset is drawn at. */
cell tiled_tile_size(const tiled_tilesets *tilesets, uint32_t gid);

/* Turns the box that a tile is drawn in into the box of its picture, by its tileset's offset and
 * fill mode. */
void tiled_tile_fit(const tiled_tilesets *tilesets, uint32_t gid, tiled_box *box);

#endif
