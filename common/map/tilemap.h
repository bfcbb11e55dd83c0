/* A map: which cells are wall, how they are drawn, and where things start. */
#ifndef COMMON_MAP_TILEMAP_H
#define COMMON_MAP_TILEMAP_H

#include "common/base/fixed.h"
#include "common/base/memory.h"
#include "common/base/problem.h"

enum {
    MAP_SIZE_MAX = 4096,     /* The most cells along one side. */
    MAP_LAYERS_MAX = 8,      /* The ground counts as one. */
    MAP_TILES_MAX = 1 << 26, /* The most tiles in all layers together. */
    MAP_PLACES_MAX = 4096,   /* The most spawns, and also the most pickup spots. */
    MAP_TITLE_SIZE = 64,
    TILESET_BYTES_MAX = 16 << 20,
    TILE_INDEX_MAX = 4095,
    TILE_SIZE_MAX = 1024,
    TILE_SIZE_DEFAULT = 16,
};

typedef struct cell {
    int32_t x, y;
} cell;
typedef LIST(cell) cell_list;

/* A place in the tileset and how it is flipped, or TILE_NONE. */
typedef uint32_t tile;
enum {
    TILE_NONE = 0,
    TILE_FLIP_H = 1 << 24,
    TILE_FLIP_V = 1 << 25,
    TILE_FLIP_D = 1 << 26,
    TILE_PRESENT = 1 << 27
};

/* Layers are painted in this order. */
typedef enum layer_role { ROLE_UNDER, ROLE_GROUND, ROLE_DETAILS, ROLE_OVER, ROLE_COUNT } layer_role;
extern const char *const layer_role_names[ROLE_COUNT];

typedef struct map_layer {
    layer_role role;
    tile *tiles;
} map_layer;

typedef enum tileset_kind {
    TILESET_FITTED,  /* The built-in theme, fitted to the walls; the ground's tiles are ignored. */
    TILESET_BUILTIN, /* Tiles are places in the built-in sheet. */
    TILESET_CUSTOM,  /* Tiles are places in `tileset_png`. */
    TILESET_KIND_COUNT
} tileset_kind;

typedef struct tilemap {
    int width, height;
    uint8_t *wall;                    /* Row by row; 1 is a wall. */
    map_layer layers[MAP_LAYERS_MAX]; /* The first is the ground. */
    int layer_count;
    char title[MAP_TITLE_SIZE];
    tileset_kind tileset;
    bytes tileset_png;
    int tile_size; /* In pixels. */
    cell_list spawns, pickup_spots;
} tilemap;

/* Open floor for the fitted theme. Every cell has a tile, since one with none is open to space. */
tilemap tilemap_create(int width, int height);
/* Frees what the map holds, and leaves it empty. */
void tilemap_free(tilemap *map);

bool tilemap_has_floor(const tilemap *map);
/* What every map must satisfy, wherever it came from: some floor, and no place in a wall. */
bool tilemap_check(const tilemap *map, problem *why);
bool tilemap_check_place(const tilemap *map, cell place, problem *why);

static inline int tilemap_area(const tilemap *map) {
    return map->width * map->height;
}
static inline int tilemap_index(const tilemap *map, cell at) {
    return at.y * map->width + at.x;
}
static inline cell tilemap_cell(const tilemap *map, int index) {
    return (cell){index % map->width, index / map->width};
}
static inline bool tilemap_contains(const tilemap *map, cell at) {
    return (unsigned)at.x < (unsigned)map->width && (unsigned)at.y < (unsigned)map->height;
}
/* Everything off the map is wall. */
static inline bool tilemap_is_wall(const tilemap *map, cell at) {
    return !tilemap_contains(map, at) || map->wall[tilemap_index(map, at)];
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
