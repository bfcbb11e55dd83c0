/* A map: what kind each cell is, how it is drawn, and where things start. */
#ifndef COMMON_MAP_TILEMAP_H
#define COMMON_MAP_TILEMAP_H

#include "common/base/problem.h"
#include "common/map/cell_changes.h"

enum {
    MAP_SIZE_MAX = 4096,        /* The most cells along one side. */
    MAP_LAYERS_MAX = 8,         /* The ground counts as one. */
    MAP_TILES_MAX = 1 << 26,    /* The most tiles in all layers together. */
    MAP_PLACES_MAX = 4096,      /* The most spawns, and also the most pickup spots. */
    MAP_BREAKABLES_MAX = 16384, /* The most crates and barrels together. */
    MAP_TELEPORTERS_MAX = 32,   /* In pairs. */
    MAP_MARKERS_MAX = 256,
    MARKER_LABEL_SIZE = 24,
    MAP_TEAMS_MAX = 8,
    MAP_TITLE_SIZE = 64,
    TILESET_BYTES_MAX = 16 << 20,
    SPRITES_BYTES_MAX = 1 << 20,
    SPRITES_SIDE_MAX = 1024,
    TILE_SIZE_MAX = 1024,
    TILE_SIZE_DEFAULT = 16,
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

typedef struct teleporter_pair {
    cell ends[2];
} teleporter_pair;

typedef enum marker_kind {
    MARKER_BASE,     /* A team spawns here. */
    MARKER_ZONE,     /* It is to be held. */
    MARKER_CORE,     /* A team's core stands here. */
    MARKER_DISTRICT, /* A named part of the map. */
    MARKER_KIND_COUNT
} marker_kind;
extern const char *const marker_names[MARKER_KIND_COUNT];

/* A part of the map that a mode may give a meaning to. */
typedef struct map_marker {
    marker_kind kind;
    int team; /* From 1 to MAP_TEAMS_MAX, numbered as the game's teams are, or 0 for none. */
    cell_box cells;
    char label[MARKER_LABEL_SIZE]; /* It may be empty. */
} map_marker;

/* Whether they overlap, and are of kinds that must not: two alike, or a base and what is fought
 * for. */
bool markers_clash(const map_marker *a, const map_marker *b);
bool markers_clash_with_any(const map_marker *marker, const map_marker *others, int count);
/* Labels a marker with the letter of its place in a list: A to Z, then A2 to Z2, and so on. */
void marker_set_letter(map_marker *marker, int place);

typedef struct tilemap {
    int width, height;
    uint8_t *kinds;                   /* Each cell's cell_kind as the map was loaded, row by row. */
    map_layer layers[MAP_LAYERS_MAX]; /* The first is the ground. */
    int layer_count;
    char title[MAP_TITLE_SIZE];
    tileset_kind tileset;
    bytes tileset_png;
    int tile_size; /* In pixels. */
    /* The sprites of the mode that is played on it: squares of this many pixels, row by row. No map
     * file has any. */
    bytes sprites_png;
    int sprite_size;
    cell_list spawns, pickup_spots;
    LIST(teleporter_pair) teleporters;
    LIST(map_marker) markers;
    /* What has changed in play, which tilemap_kind and all that follow it obey. The map does not
     * own them, and a map as loaded has NULL. */
    const cell_changes *changes;
} tilemap;

/* Open floor for the fitted theme. Every cell has a tile, since one with none is open to space. */
tilemap tilemap_create(int width, int height);
/* Frees what the map holds, and leaves it empty. */
void tilemap_free(tilemap *map);

bool tilemap_has_floor(const tilemap *map);
/* How many ends of the map's teleporter pairs are at that cell. */
int tilemap_count_pairs_with(const tilemap *map, cell at);
/* What every map must satisfy, wherever it came from: it has some floor, it is within the limits,
 * every place is open, every teleporter is in one pair, and every marker is on the map. */
bool tilemap_check(const tilemap *map, problem *why);
bool tilemap_check_place(const tilemap *map, cell place, problem *why);

static inline int tilemap_area(const tilemap *map) {
    return map->width * map->height;
}
/* The most layers that a map of this size may have. */
static inline int tilemap_layers_max(const tilemap *map) {
    return int_min(MAP_LAYERS_MAX, MAP_TILES_MAX / tilemap_area(map));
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
/* The cells of the map that are within `radius` of one on both axes. */
static inline cell_box tilemap_box_around(const tilemap *map, cell at, int radius) {
    return (cell_box){
        {int_max(at.x - radius, 0), int_max(at.y - radius, 0)},
        {int_min(at.x + radius, map->width - 1), int_min(at.y + radius, map->height - 1)}};
}

static inline int tilemap_change_count(const tilemap *map) {
    return map->changes ? map->changes->count : 0;
}
static inline bool tilemap_is_changed(const tilemap *map) {
    return tilemap_change_count(map) > 0;
}
/* NULL if the cell is as it was loaded. */
static inline const cell_change *tilemap_change_at(const tilemap *map, cell at) {
    return map->changes && cell_changes_may_have(map->changes, at)
               ? cell_changes_find(map->changes, at)
               : NULL;
}
/* The cell as it is now. Everything off the map is wall. */
static inline cell_kind tilemap_kind(const tilemap *map, cell at) {
    if (!tilemap_contains(map, at))
        return CELL_WALL;
    const cell_change *change = tilemap_change_at(map, at);
    return (cell_kind)(change ? change->kind : map->kinds[tilemap_index(map, at)]);
}
/* This is for building a map. One that is being played is shared, and has `changes`. */
static inline void tilemap_set_kind(tilemap *map, cell at, cell_kind kind) {
    map->kinds[tilemap_index(map, at)] = (uint8_t)kind;
}
/* Whether the cell has any of these cell_traits. */
static inline bool tilemap_has(const tilemap *map, cell at, unsigned traits) {
    return cell_kind_has(tilemap_kind(map, at), traits);
}
static inline bool tilemap_is_wall(const tilemap *map, cell at) {
    return tilemap_kind(map, at) == CELL_WALL;
}
static inline bool tilemap_blocks_walking(const tilemap *map, cell at) {
    return tilemap_has(map, at, CELL_BLOCKS_WALKING);
}
static inline bool tilemap_stops_shots(const tilemap *map, cell at) {
    return tilemap_has(map, at, CELL_STOPS_SHOTS);
}
/* Whether something may be put there: it can be walked on, and is no teleporter. */
static inline bool tilemap_is_open(const tilemap *map, cell at) {
    return !tilemap_has(map, at, CELL_AVOIDED);
}

/* Writes 1 for each cell that cannot now be walked on, and 0 for the rest, row by row. */
void tilemap_write_blocked(const tilemap *map, uint8_t *blocked);

/* It changes when a cell is given another tile or kind, by the console or by a script, and not as
 * cover breaks.
 */
uint64_t tilemap_hash_edits(const tilemap *map);

/* A cell of the map as it is now, in the form of the change that would make it so. */
cell_change tilemap_state(const tilemap *map, cell at);
/* Whether a change, to a cell of the map, would leave it as it was loaded. */
static inline bool tilemap_is_as_loaded(const tilemap *map, const cell_change *change) {
    return change->ground == TILE_KEPT &&
           change->kind == map->kinds[tilemap_index(map, cell_change_at(change))];
}
/* Whether a change lets a path go where none could on the map as loaded. */
static inline bool tilemap_is_opening(const tilemap *map, const cell_change *change) {
    cell_kind now = (cell_kind)change->kind;
    if (cell_kind_has(now, CELL_BLOCKS_WALKING))
        return false;
    cell_kind loaded = (cell_kind)map->kinds[tilemap_index(map, cell_change_at(change))];
    return now != loaded && (now == CELL_TELEPORTER || cell_kind_has(loaded, CELL_AVOIDED));
}
/* The tile that a layer now has at a cell of the map. */
tile tilemap_tile(const tilemap *map, const map_layer *layer, cell at);

#endif
