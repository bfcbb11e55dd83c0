/* The distinct stacks of tiles that the cells of a Tiled map show. Tiled can draw what one of our
 * tiles cannot: large, turned or faded tiles, and any number of them at a cell. Each such stack is
 * described here once, to be painted into a tileset of our own. */
#ifndef COMMON_FORMATS_TILED_TILE_STACK_H
#define COMMON_FORMATS_TILED_TILE_STACK_H

#include "common/formats/tiled/geometry.h"

enum { TILE_STACKS_MAX = 1 << 21, OPAQUE = 255 };

/* A stack's number in its set, from 1; or 0 for none. */
typedef uint32_t tile_stack_id;

/* One tile on top of the stack that is `beneath` it. It has no padding, so that stacks can be
 * compared as bytes. */
typedef struct tile_stack {
    tile_stack_id beneath;
    uint32_t gid, opacity;
    uint32_t boxed; /* If it is 0, the tile fills the cell and `box` is zero. */
    tiled_box box;  /* It is measured from the cell's top left. */
} tile_stack;

typedef struct tile_stack_set {
    LIST(tile_stack) stacks;
    tile_stack_id *table;
    uint32_t table_size;
} tile_stack_set;

/* Returns the id of the stack, which is added if it is new. */
tile_stack_id tile_stack_set_add(tile_stack_set *set, const tile_stack *wanted);
void tile_stack_set_free(tile_stack_set *set);

static inline const tile_stack *tile_stack_set_get(const tile_stack_set *set, tile_stack_id id) {
    return &set->stacks.items[id - 1];
}

/* Whether it is simply one tile, flipped or not. */
static inline bool tile_stack_is_plain(const tile_stack *shown) {
    return !shown->beneath && !shown->boxed && shown->opacity == OPAQUE;
}

#endif
