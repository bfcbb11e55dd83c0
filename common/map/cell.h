/* A cell of a map: where it is, what kind it is, and the tile that draws it. */
#ifndef COMMON_MAP_CELL_H
#define COMMON_MAP_CELL_H

#include <stdbool.h>

#include "common/base/fixed.h"
#include "common/base/memory.h"

typedef struct cell {
    int32_t x, y;
} cell;
typedef LIST(cell) cell_list;

/* From one corner to the other, both included. */
typedef struct cell_box {
    cell min, max;
} cell_box;

/* Replays store these numbers, so add a new kind at the end of its group. */
typedef enum cell_kind {
    CELL_FLOOR,
    CELL_WALL,
    CELL_PIT,
    CELL_CRATE,
    CELL_BARREL,
    CELL_CONVEYOR_UP,
    CELL_CONVEYOR_RIGHT,
    CELL_CONVEYOR_DOWN,
    CELL_CONVEYOR_LEFT,
    CELL_STEAM,
    CELL_TELEPORTER,
    /* No map is stored with the kinds from here on, which only play produces. */
    CELL_CRATE_CRACKED,
    CELL_CRATE_BROKEN,
    CELL_BARREL_LIT,
    CELL_BARREL_BROKEN,
    CELL_KIND_COUNT,
    CELL_STORED_KIND_COUNT = CELL_CRATE_CRACKED
} cell_kind;

typedef enum cell_trait {
    CELL_BLOCKS_WALKING = 1 << 0,
    CELL_STOPS_SHOTS = 1 << 1, /* It also stops sight, a dash and a shove. */
    CELL_BREAKS = 1 << 2,
    CELL_AVOIDED = 1 << 3, /* Nothing is put there, and no path crosses it as it would floor. */
} cell_trait;

typedef struct cell_kind_def {
    const char *name;
    uint8_t traits;
    cell_kind whole; /* What it was before any damage, and comes back as. */
    cell push;       /* The way in which it carries what stands on it. */
} cell_kind_def;

extern const cell_kind_def cell_kinds[CELL_KIND_COUNT];

/* Whether the kind has any of these traits. */
static inline bool cell_kind_has(cell_kind kind, unsigned traits) {
    return (cell_kinds[kind].traits & traits) != 0;
}
static inline bool cell_kind_is_conveyor(cell_kind kind) {
    return kind >= CELL_CONVEYOR_UP && kind <= CELL_CONVEYOR_LEFT;
}

static inline bool cell_equal(cell a, cell b) {
    return a.x == b.x && a.y == b.y;
}
static inline cell cell_at(vec2 position) {
    return (cell){position.x >> FIXED_BITS, position.y >> FIXED_BITS};
}
static inline vec2 cell_centre(cell at) {
    return (vec2){at.x * FIXED_ONE + FIXED_HALF, at.y * FIXED_ONE + FIXED_HALF};
}
static inline bool cell_box_contains(cell_box box, cell at) {
    return at.x >= box.min.x && at.x <= box.max.x && at.y >= box.min.y && at.y <= box.max.y;
}

/* A place in the tileset and how it is flipped, or TILE_NONE. */
typedef uint32_t tile;
enum {
    TILE_INDEX_MAX = 4095,
    TILE_NONE = 0,
    TILE_FLIP_H = 1 << 24,
    TILE_FLIP_V = 1 << 25,
    TILE_FLIP_D = 1 << 26,
    TILE_PRESENT = 1 << 27
};

static inline tile tile_at(int column, int row) {
    return (tile)(TILE_PRESENT | row << 12 | column);
}
static inline int tile_column(tile t) {
    return (int)(t & TILE_INDEX_MAX);
}
static inline int tile_row(tile t) {
    return (int)(t >> 12 & TILE_INDEX_MAX);
}

#endif
