#include "common/formats/tiled/palette.h"

#include <math.h>

#include "common/picture/tile_painter.h"

enum { PLACE_BITS = 0xffffff, CODE_COUNT = 2 * (PLACE_BITS + 2), FIRST_CODES = 4 };

static uint32_t code_of(tile drawn, bool wall) {
    return 2 * (drawn == TILE_NONE ? 0 : (drawn & PLACE_BITS) + 1) + wall;
}

palette palette_of(const tilemap *map) {
    uint8_t *used = NEW_ARRAY(uint8_t, CODE_COUNT / 8 + 1);
    uint32_t last = FIRST_CODES - 1;
    for (int i = 0; map->tileset == TILESET_FITTED && i < tilemap_area(map); i++) {
        uint32_t code = code_of(map->layers[0].tiles[i], map->kinds[i]);
        used[code / 8] |= (uint8_t)(1 << code % 8);
        last = code > last ? code : last;
    }
    palette palette = {0};
    for (uint32_t code = 0; code <= last; code++)
        if (code < FIRST_CODES || used[code / 8] >> code % 8 & 1)
            LIST_PUSH(palette.codes, code);
    free(used);
    palette.columns = int_max((int)ceil(sqrt(palette.codes.count)), FIRST_CODES);
    palette.rows = (palette.codes.count + palette.columns - 1) / palette.columns;
    return palette;
}

static int by_code(const void *a, const void *b) {
    return (int)*(const uint32_t *)a - (int)*(const uint32_t *)b;
}

int palette_find(const palette *palette, tile drawn, bool wall) {
    uint32_t code = code_of(drawn, wall);
    const uint32_t *found =
        bsearch(&code, palette->codes.items, (size_t)palette->codes.count, sizeof code, by_code);
    return (int)(found - palette->codes.items);
}

tile palette_tile(const palette *palette, int id, bool *wall) {
    uint32_t code = palette->codes.items[id];
    *wall = code % 2;
    return code < 2 ? TILE_NONE : TILE_PRESENT | (code / 2 - 1);
}

bytes palette_paint(const palette *palette, const tilemap *map, int tile_size) {
    /* The four kinds stand apart on a deck, for the painter to copy. */
    static const ground_kind kinds[FIRST_CODES] = {GROUND_GRATING, GROUND_GAP, GROUND_DECK,
                                                   GROUND_WALL};
    tilemap models = tilemap_create(4 * FIRST_CODES, 3);
    for (int i = 0; i < FIRST_CODES; i++)
        theme_set(&models, (cell){4 * i + 1, 1}, kinds[i]);
    bool has_tiles = theme_fit(map).has_tiles;
    tile_painter painter;
    tile_painter_load(&painter, &models);
    bitmap image = bitmap_create(palette->columns * tile_size, palette->rows * tile_size);
    for (int id = 0; id < palette->codes.count; id++) {
        int kind = (int)palette->codes.items[id] % 2 + (id < 2 && has_tiles ? 0 : 2);
        pixel_box square = {id % palette->columns * tile_size, id / palette->columns * tile_size,
                            tile_size, tile_size};
        tile_painter_paint(&painter, &models, (cell){4 * kind + 1, 1}, false,
                           bitmap_part(image, square));
    }
    bytes png = bitmap_encode(image);
    free(image.pixels);
    tile_painter_free(&painter);
    tilemap_free(&models);
    return png;
}
