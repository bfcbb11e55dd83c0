/* The distinct pictures that the cells of a Tiled map show. Tiled can draw what one of our tiles
 * cannot say: large, turned or faded tiles, and any number of them at a cell. Each such picture is
 * described here, to be painted into a tileset of our own. */
#ifndef COMMON_FORMATS_TILED_COLLAGE_H
#define COMMON_FORMATS_TILED_COLLAGE_H

#include "common/formats/tiled/frame.h"

enum { COLLAGE_PIECES_MAX = 1 << 21, OPAQUE = 255 };

/* A piece's number in its collage, from 1; or 0 for none. */
typedef uint32_t piece_id;

/* It has no padding, so that pieces can be compared as bytes. */
typedef struct piece {
    piece_id beneath;
    uint32_t gid, opacity;
    uint32_t framed;   /* Otherwise it fills the cell, and the frame is zero. */
    tiled_frame frame; /* From the cell's top left. */
} piece;

typedef struct collage {
    LIST(piece) pieces;
    piece_id *table;
    uint32_t table_size;
} collage;

/* Finds the piece, or adds it. */
piece_id collage_add(collage *all, const piece *wanted);
void collage_free(collage *all);

static inline const piece *collage_get(const collage *all, piece_id id) {
    return &all->pieces.items[id - 1];
}

/* Whether it is simply one tile, flipped or not. */
static inline bool piece_is_plain(const piece *shown) {
    return !shown->beneath && !shown->framed && shown->opacity == OPAQUE;
}

#endif
