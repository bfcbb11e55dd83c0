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
// clang-format off
#define CELL_KINDS(X) \
    /* kind            name              traits       whole           push */ \
    X(FLOOR,           "floor",          0,           FLOOR,           0,  0) \
    X(WALL,            "wall",           CELL_SOLID,  WALL,            0,  0) \
    X(PIT,             "pit",            CELL_HOLLOW, PIT,             0,  0) \
    X(CRATE,           "crate",          CELL_COVER,  CRATE,           0,  0) \
    X(BARREL,          "barrel",         CELL_COVER,  BARREL,          0,  0) \
    X(CONVEYOR_UP,     "conveyor_up",    0,           CONVEYOR_UP,     0, -1) \
    X(CONVEYOR_RIGHT,  "conveyor_right", 0,           CONVEYOR_RIGHT,  1,  0) \
    X(CONVEYOR_DOWN,   "conveyor_down",  0,           CONVEYOR_DOWN,   0,  1) \
    X(CONVEYOR_LEFT,   "conveyor_left",  0,           CONVEYOR_LEFT,  -1,  0) \
    X(STEAM,           "steam",          0,           STEAM,           0,  0) \
    X(TELEPORTER,      "teleporter",     CELL_AVOIDED, TELEPORTER,     0,  0) \
    /* No map is stored with the kinds from here on, which only play produces. */ \
    X(CRATE_CRACKED,   "crate_cracked",  CELL_COVER,  CRATE,           0,  0) \
    X(CRATE_BROKEN,    "crate_broken",   0,           CRATE,           0,  0) \
    X(BARREL_LIT,      "barrel_lit",     CELL_COVER,  BARREL,          0,  0) \
    X(BARREL_BROKEN,   "barrel_broken",  0,           BARREL,          0,  0) \
    X(DOOR,            "door",           CELL_SOLID,  DOOR,            0,  0)
// clang-format on

#define CELL_NUMBER(kind, ...) CELL_##kind,
typedef enum cell_kind {
    CELL_KINDS(CELL_NUMBER) CELL_KIND_COUNT,
    CELL_STORED_KIND_COUNT = CELL_CRATE_CRACKED
} cell_kind;

typedef enum cell_trait {
    CELL_BLOCKS_WALKING = 1 << 0,
    CELL_STOPS_SHOTS = 1 << 1, /* It also stops sight, a dash and a shove. */
    CELL_BREAKS = 1 << 2,
    CELL_AVOIDED = 1 << 3, /* Nothing is put there, and no path crosses it as it would floor. */
    CELL_HOLLOW = CELL_BLOCKS_WALKING | CELL_AVOIDED,
    CELL_SOLID = CELL_HOLLOW | CELL_STOPS_SHOTS,
    CELL_COVER = CELL_SOLID | CELL_BREAKS,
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

/* Whether a path makes no difference between the two. */
static inline bool cell_kinds_route_alike(cell_kind a, cell_kind b) {
    bool special = a == CELL_TELEPORTER || b == CELL_TELEPORTER || cell_kind_is_conveyor(a) ||
                   cell_kind_is_conveyor(b);
    return special ? a == b : cell_kind_has(a, CELL_AVOIDED) == cell_kind_has(b, CELL_AVOIDED);
}

static inline bool cell_equal(cell a, cell b) {
    return a.x == b.x && a.y == b.y;
}
/* Negative, zero or positive, as `a` comes before `b`, row by row, is `b`, or comes after it. */
static inline int cell_compare(cell a, cell b) {
    return a.y != b.y ? a.y - b.y : a.x - b.x;
}
enum { CELL_SIDES = 4, CELL_NEIGHBOURS = 8 };
/* The sides go clockwise from the east. */
static inline cell cell_beside(cell at, int side) {
    return (cell){at.x + (side == 0) - (side == 2), at.y + (side == 1) - (side == 3)};
}
static inline cell cell_at(vec2 position) {
    return (cell){position.x >> FIXED_BITS, position.y >> FIXED_BITS};
}
static inline vec2 cell_centre(cell at) {
    return (vec2){at.x * FIXED_ONE + FIXED_HALF, at.y * FIXED_ONE + FIXED_HALF};
}
static inline cell_box cell_box_of(cell at) {
    return (cell_box){at, at};
}
static inline bool cell_box_is_empty(cell_box box) {
    return box.max.x < box.min.x || box.max.y < box.min.y;
}
static inline int cell_box_width(cell_box box) {
    return box.max.x - box.min.x + 1;
}
static inline int cell_box_height(cell_box box) {
    return box.max.y - box.min.y + 1;
}
static inline bool cell_box_contains(cell_box box, cell at) {
    return at.x >= box.min.x && at.x <= box.max.x && at.y >= box.min.y && at.y <= box.max.y;
}
static inline int cell_box_area(cell_box box) {
    return cell_box_width(box) * cell_box_height(box);
}
static inline cell cell_box_middle(cell_box box) {
    return (cell){(box.min.x + box.max.x) / 2, (box.min.y + box.max.y) / 2};
}
/* The steps between the nearest cells of the two, if a diagonal is one step. 0 if they overlap. */
static inline int cell_box_gap(cell_box a, cell_box b) {
    return int_max(int_max(int_max(a.min.x - b.max.x, b.min.x - a.max.x), 0),
                   int_max(a.min.y - b.max.y, b.min.y - a.max.y));
}

/* A place in the tileset and how it is flipped, or TILE_NONE. */
typedef uint32_t tile;
enum {
    TILE_INDEX_MAX = 4095,
    TILE_NONE = 0,
    TILE_FLIP_H = 1 << 24,
    TILE_FLIP_V = 1 << 25,
    TILE_FLIP_D = 1 << 26,
    TILE_PRESENT = 1 << 27,
    TILE_BITS_MAX = 2 * TILE_PRESENT - 1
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
