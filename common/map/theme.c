#include "common/map/theme.h"

#include "common/base/rng.h"
#include "common/map/blob.h"

enum {
    PLATE_ROW = 0,
    LARGE_PLATE_ROW = 1,
    WALL_ROW = 3,
    SHADOW_ROW = 6,
    GAP_ROW = 9,
    FACE_ROW = 12,
    FIRST_LOOK_ROW = 32 /* Each look after the first has one row of ground. */
};
enum { PLAIN_PLATES = 12, LARGE_PLATES = 8, FACES = 8 };

const char *const theme_look_names[LOOK_COUNT] = {"shipyard", "foundry", "comet", "garden"};

void theme_set(tilemap *map, cell at, ground_kind kind) {
    int index = tilemap_index(map, at);
    map->kinds[index] = (kind & (GROUND_WALL | GROUND_GAP)) != 0;
    map->layers[0].tiles[index] = kind & (GROUND_DECK | GROUND_WALL) ? tile_at(0, 0) : TILE_NONE;
}

/* Whatever stands on floor counts as floor. */
static cell_kind footing_of(cell_kind kind) {
    return kind == CELL_WALL || kind == CELL_PIT ? kind : CELL_FLOOR;
}

bool theme_is_rebuilt(const tilemap *map, cell at) {
    const cell_change *change = tilemap_change_at(map, at);
    return change && change->ground == TILE_KEPT &&
           footing_of((cell_kind)change->kind) != footing_of(map->kinds[tilemap_index(map, at)]);
}

static ground_kind kind_at(const theme_fitter *fitter, cell at) {
    const tilemap *map = fitter->map;
    cell_kind kind = tilemap_kind(map, at);
    if (kind == CELL_PIT || !tilemap_contains(map, at))
        return GROUND_GAP;
    bool bare = fitter->has_tiles && tilemap_tile(map, &map->layers[0], at) == TILE_NONE &&
                !theme_is_rebuilt(map, at);
    if (kind == CELL_WALL)
        return bare ? GROUND_GAP : GROUND_WALL;
    return bare && kind == CELL_FLOOR ? GROUND_GRATING : GROUND_DECK;
}

typedef struct kind_test {
    const theme_fitter *fitter;
    unsigned kinds;
} kind_test;

static bool passes(const void *context, cell at) {
    const kind_test *test = context;
    return (kind_at(test->fitter, at) & test->kinds) != 0;
}

static unsigned neighbours_of_kind(const theme_fitter *fitter, cell at, unsigned kinds) {
    return blob_mask(at, passes, &(kind_test){fitter, kinds});
}

static tile from_set(int first_row, unsigned mask) {
    int slot = blob_slot(mask);
    return tile_at(slot % THEME_COLUMNS, first_row + slot / THEME_COLUMNS);
}

static tile overlay(const theme_fitter *fitter, cell at, int first_row, unsigned kinds) {
    unsigned mask = neighbours_of_kind(fitter, at, kinds);
    return mask == BLOB_SURROUNDED ? TILE_NONE : from_set(first_row, mask);
}

static rng random_at(cell at) {
    return (rng){rng_mix((uint64_t)at.x << 32 | (uint64_t)at.y)};
}

static tile deck_tile(const theme_fitter *fitter, cell at) {
    cell corner = {at.x & ~1, at.y & ~1};
    rng block_random = random_at(corner), rng = random_at((cell){at.y + MAP_SIZE_MAX, at.x});
    bool large = rng_percent(&block_random, 60);
    for (int i = 0; i < 4; i++)
        large &= kind_at(fitter, (cell){corner.x + i % 2, corner.y + i / 2}) == GROUND_DECK;
    if (large)
        return tile_at(2 * rng_below(&block_random, LARGE_PLATES) + at.x % 2,
                       LARGE_PLATE_ROW + at.y % 2);
    return tile_at(rng_below(&rng, rng_percent(&rng, 20) ? THEME_COLUMNS : PLAIN_PLATES),
                   PLATE_ROW);
}

static tile wall_tile(const theme_fitter *fitter, cell at) {
    unsigned mask = neighbours_of_kind(fitter, at, GROUND_WALL);
    rng rng = random_at(at);
    if ((mask == BLOB_THIN_RUN || mask == BLOB_SOUTH_EDGE) && rng_percent(&rng, 45))
        return tile_at((mask == BLOB_SOUTH_EDGE ? FACES : 0) + rng_below(&rng, FACES), FACE_ROW);
    return from_set(WALL_ROW, mask);
}

tile theme_ground(const theme_fitter *fitter, cell at) {
    if (tilemap_kind(fitter->map, at) == CELL_PIT)
        return TILE_NONE;
    switch (kind_at(fitter, at)) {
    case GROUND_DECK: return deck_tile(fitter, at);
    case GROUND_GRATING: return tile_at(THEME_COLUMNS - 1, WALL_ROW + 2);
    case GROUND_WALL: return wall_tile(fitter, at);
    default: return overlay(fitter, at, GAP_ROW, GROUND_GAP);
    }
}

tile theme_shadow(const theme_fitter *fitter, cell at) {
    return footing_of(tilemap_kind(fitter->map, at)) != CELL_FLOOR
               ? TILE_NONE
               : overlay(fitter, at, SHADOW_ROW, GROUND_DECK | GROUND_GRATING | GROUND_GAP);
}

uint32_t theme_lamp(const theme_fitter *fitter, cell at) {
    static const uint32_t lamps[FACES] = {0xffb45a, 0x64beff, 0x1e8c64, [6] = 0xc8823c};
    tile wall = kind_at(fitter, at) == GROUND_WALL ? wall_tile(fitter, at) : TILE_NONE;
    return tile_row(wall) == FACE_ROW ? lamps[tile_column(wall) % FACES] : 0;
}

theme_fitter theme_fit(const tilemap *map) {
    theme_fitter fitter = {.map = map};
    for (int i = 0; i < tilemap_area(map) && !fitter.has_tiles; i++)
        fitter.has_tiles = map->layers[0].tiles[i] != TILE_NONE;
    return fitter;
}

theme_look theme_look_of(const tilemap *map) {
    enum { SAMPLES_A_SIDE = 64 };
    if (map->tileset != TILESET_BUILTIN)
        return LOOK_SHIPYARD;
    int counts[LOOK_COUNT] = {0}, tiles = 0;
    for (cell at = {0}; at.y < map->height; at.y += map->height / SAMPLES_A_SIDE + 1)
        for (at.x = 0; at.x < map->width; at.x += map->width / SAMPLES_A_SIDE + 1) {
            tile ground = map->layers[0].tiles[tilemap_index(map, at)];
            int look = tile_row(ground) - FIRST_LOOK_ROW + 1;
            tiles += ground != TILE_NONE;
            if (look > LOOK_SHIPYARD && look < LOOK_COUNT)
                counts[look]++;
        }
    theme_look commonest = LOOK_SHIPYARD;
    counts[LOOK_SHIPYARD] = tiles / 5;
    for (theme_look look = 0; look < LOOK_COUNT; look++)
        if (counts[look] > counts[commonest])
            commonest = look;
    return commonest;
}
