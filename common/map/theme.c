#include "common/map/theme.h"

#include "common/base/rng.h"

enum {
    PLATE_ROW = 0,
    LARGE_PLATE_ROW = 1,
    WALL_ROW = 3,
    SHADOW_ROW = 6,
    GAP_ROW = 9,
    FACE_ROW = 12
};
enum { PLAIN_PLATES = 12, LARGE_PLATES = 8, FACES = 8 };
/* Masks have one bit a neighbour, clockwise from north. */
enum { THIN_WALL = 68, SOUTH_EDGE = 199, SURROUNDED = 255 };

void theme_set(tilemap *map, cell at, ground_kind kind) {
    int index = tilemap_index(map, at);
    map->kinds[index] = (kind & (GROUND_WALL | GROUND_GAP)) != 0;
    map->layers[0].tiles[index] = kind & (GROUND_DECK | GROUND_WALL) ? tile_at(0, 0) : TILE_NONE;
}

static ground_kind kind_at(const theme_fitter *fitter, cell at) {
    if (!tilemap_contains(fitter->map, at))
        return GROUND_GAP;
    int index = tilemap_index(fitter->map, at);
    bool bare = fitter->has_tiles && fitter->map->layers[0].tiles[index] == TILE_NONE;
    if (fitter->map->kinds[index])
        return bare ? GROUND_GAP : GROUND_WALL;
    return bare ? GROUND_GRATING : GROUND_DECK;
}

/* A corner makes a difference only between two like edges. */
static unsigned without_lone_corners(unsigned mask) {
    unsigned edges = mask & 0x55;
    return edges | (mask & edges << 1 & (edges >> 1 | edges << 7));
}

static unsigned neighbours_of_kind(const theme_fitter *fitter, cell at, unsigned kinds) {
    static const cell around[8] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                   {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    unsigned mask = 0;
    for (int i = 0; i < 8; i++)
        if (kind_at(fitter, (cell){at.x + around[i].x, at.y + around[i].y}) & kinds)
            mask |= 1U << i;
    return without_lone_corners(mask);
}

static tile from_set(const theme_fitter *fitter, int first_row, unsigned mask) {
    return tile_at(fitter->slot[mask] % THEME_COLUMNS,
                   first_row + fitter->slot[mask] / THEME_COLUMNS);
}

static tile overlay(const theme_fitter *fitter, cell at, int first_row, unsigned kinds) {
    unsigned mask = neighbours_of_kind(fitter, at, kinds);
    return mask == SURROUNDED ? TILE_NONE : from_set(fitter, first_row, mask);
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
    if ((mask == THIN_WALL || mask == SOUTH_EDGE) && rng_percent(&rng, 45))
        return tile_at((mask == SOUTH_EDGE ? FACES : 0) + rng_below(&rng, FACES), FACE_ROW);
    return from_set(fitter, WALL_ROW, mask);
}

tile theme_ground(const theme_fitter *fitter, cell at) {
    switch (kind_at(fitter, at)) {
    case GROUND_DECK: return deck_tile(fitter, at);
    case GROUND_GRATING: return tile_at(THEME_COLUMNS - 1, WALL_ROW + 2);
    case GROUND_WALL: return wall_tile(fitter, at);
    default: return overlay(fitter, at, GAP_ROW, GROUND_GAP);
    }
}

tile theme_shadow(const theme_fitter *fitter, cell at) {
    return tilemap_is_wall(fitter->map, at)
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
    for (unsigned mask = 0, slots = 0; mask < 256; mask++)
        if (without_lone_corners(mask) == mask)
            fitter.slot[mask] = (uint8_t)slots++;
    return fitter;
}
