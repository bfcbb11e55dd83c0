#include "common/formats/tiled/palette.h"

#include <math.h>

#include "common/formats/tiled/feature_marks.h"
#include "common/formats/tiled/gid.h"
#include "common/picture/tile_painter.h"

/* A code orders the floors and walls by tile, and then the special cells likewise. */
enum {
    PLACE_BITS = 0xffffff,
    PLACE_COUNT = PLACE_BITS + 2,
    FIRST_CODES = 4,
    FIRST_SPECIAL_CODE = 2 * PLACE_COUNT,
    SPECIAL_KINDS = CELL_STORED_KIND_COUNT - CELL_PIT,
    CODE_COUNT = FIRST_SPECIAL_CODE + SPECIAL_KINDS * PLACE_COUNT,
};

static uint32_t code_of(tile drawn, cell_kind kind) {
    uint32_t place = drawn == TILE_NONE ? 0 : (drawn & PLACE_BITS) + 1;
    return kind < CELL_PIT ? 2 * place + kind
                           : FIRST_SPECIAL_CODE + SPECIAL_KINDS * place + kind - CELL_PIT;
}

/* A tile on a map that has none would turn all its other cells to grating and open space. */
static tile usual_tile(const palette *palette, cell_kind kind) {
    return palette->has_tiles && kind != CELL_PIT ? tile_at(0, 0) : TILE_NONE;
}

static uint32_t code_at(const tilemap *map, int index) {
    tile drawn = map->layers[0].tiles[index];
    cell_kind kind = map->kinds[index];
    return code_of(drawn, kind == CELL_TELEPORTER
                              ? CELL_FLOOR
                              : tiled_kind_unflipped(kind, gid_from_flips(drawn)));
}

static void mark(uint64_t *used, uint32_t code) {
    used[code / 64] |= UINT64_C(1) << code % 64;
}

palette palette_of(const tilemap *map) {
    palette palette = {.has_tiles = map->tileset != TILESET_FITTED || theme_fit(map).has_tiles};
    uint64_t *used = NEW_ARRAY(uint64_t, CODE_COUNT / 64 + 1);
    for (uint32_t code = 0; code < FIRST_CODES; code++)
        mark(used, code);
    for (cell_kind kind = CELL_PIT; kind < CELL_STORED_KIND_COUNT; kind++)
        mark(used, code_of(usual_tile(&palette, kind), kind));
    for (int i = 0; map->tileset == TILESET_FITTED && i < tilemap_area(map); i++)
        mark(used, code_at(map, i));
    for (uint32_t word = 0; word <= CODE_COUNT / 64; word++)
        for (uint64_t bits = used[word]; bits; bits &= bits - 1)
            LIST_PUSH(palette.codes, 64 * word + (uint32_t)__builtin_ctzll(bits));
    free(used);
    palette.columns = int_max((int)ceil(sqrt(palette.codes.count)), FIRST_CODES);
    palette.rows = (palette.codes.count + palette.columns - 1) / palette.columns;
    return palette;
}

static int by_code(const void *a, const void *b) {
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

static int find(const palette *palette, uint32_t code) {
    const uint32_t *found =
        bsearch(&code, palette->codes.items, (size_t)palette->codes.count, sizeof code, by_code);
    return (int)(found - palette->codes.items);
}

int palette_find_cell(const palette *palette, const tilemap *map, int index) {
    return find(palette, code_at(map, index));
}

int palette_find_special(const palette *palette, cell_kind kind) {
    return find(palette, code_of(usual_tile(palette, kind), kind));
}

tile palette_tile(const palette *palette, int id, cell_kind *kind) {
    uint32_t code = palette->codes.items[id], special = code - FIRST_SPECIAL_CODE;
    bool is_special = code >= FIRST_SPECIAL_CODE;
    uint32_t place = is_special ? special / SPECIAL_KINDS : code / 2;
    *kind = is_special ? CELL_PIT + special % SPECIAL_KINDS : code % 2;
    return place == 0 ? TILE_NONE : TILE_PRESENT | (place - 1);
}

bytes palette_paint(const palette *palette, int tile_size) {
    /* Each cell is set in the middle of a deck, for the painter to copy. */
    const cell middle = {1, 1};
    tilemap model = tilemap_create(3, 3);
    tile_painter painter;
    tile_painter_load(&painter, &model);
    bitmap image = bitmap_create(palette->columns * tile_size, palette->rows * tile_size);
    for (int id = 0; id < palette->codes.count; id++) {
        cell_kind kind;
        bool is_bare = palette_tile(palette, id, &kind) == TILE_NONE && palette->has_tiles;
        theme_set(&model, middle, is_bare ? GROUND_GRATING : GROUND_DECK);
        tilemap_set_kind(&model, middle, kind);
        pixel_box square = {id % palette->columns * tile_size, id / palette->columns * tile_size,
                            tile_size, tile_size};
        tile_painter_paint(&painter, &model, middle, false, bitmap_part(image, square));
    }
    bytes png = bitmap_encode(image);
    free(image.pixels);
    tile_painter_free(&painter);
    tilemap_free(&model);
    return png;
}
