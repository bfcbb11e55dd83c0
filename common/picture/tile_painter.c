#include "common/picture/tile_painter.h"

#include <string.h>

#include "common/os/file.h"
#include "common/program/log.h"

enum { FLIPS = TILE_FLIP_H | TILE_FLIP_V | TILE_FLIP_D };

void tile_painter_load(tile_painter *tiles, const tilemap *map) {
    *tiles = (tile_painter){.tile_size = map->tile_size, .fitted = map->tileset == TILESET_FITTED};
    problem why;
    if (map->tileset == TILESET_CUSTOM) {
        if (bitmap_decode(map->tileset_png, &tiles->sheet, &why))
            return;
        log_warning("the map's tileset: %s; using the built-in theme", why.text);
        tiles->fitted = tiles->ground_only = true;
    }
    tiles->tile_size = THEME_TILE_SIZE;
    if (!bitmap_load(file_shipped(THEME_SHEET).text, &tiles->sheet, &why))
        log_error("%s; install the game again", why.text);
    if (tiles->fitted)
        tiles->theme = theme_fit(map);
}

void tile_painter_free(tile_painter *tiles) {
    free(tiles->sheet.pixels);
    free(tiles->resized.pixels);

    *tiles = (tile_painter){0};
}

static bitmap square(const tile_painter *tiles, int slot) {
    int size = tiles->resized.width;
    return bitmap_part(tiles->resized, (pixel_box){0, slot * size, size, size});
}

/* As in Tiled, the diagonal flip comes first. */
static void flip(bitmap to, bitmap from, tile how) {
    int last = to.width - 1;
    for (int y = 0; y <= last; y++)
        for (int x = 0; x <= last; x++) {
            int across = how & TILE_FLIP_H ? last - x : x, down = how & TILE_FLIP_V ? last - y : y;
            bitmap_row(to, y)[x] =
                how & TILE_FLIP_D ? bitmap_row(from, across)[down] : bitmap_row(from, down)[across];
        }
}

static bool lay(tile_painter *tiles, tile laid, bitmap into) {
    int size = tiles->tile_size;
    pixel_box source = {tile_column(laid) * size, tile_row(laid) * size, size, size};
    if (laid == TILE_NONE || source.x + size > tiles->sheet.width ||
        source.y + size > tiles->sheet.height)
        return false;
    int slot =
        (tile_row(laid) * (tiles->sheet.width / size) + tile_column(laid)) % PAINTER_KEPT_TILES;
    if (tiles->kept[slot] != (laid & ~(tile)FLIPS)) {
        tiles->kept[slot] = laid & ~(tile)FLIPS;
        bitmap_resample(square(tiles, slot), bitmap_part(tiles->sheet, source));
    }
    if (laid & FLIPS)
        flip(square(tiles, PAINTER_KEPT_TILES), square(tiles, slot), laid);
    bitmap_overlay(into, square(tiles, laid & FLIPS ? PAINTER_KEPT_TILES : slot));
    return true;
}

static bool lay_role(tile_painter *tiles, const tilemap *map, layer_role role, cell at,
                     bitmap into) {

    bool any = false;
    if (role == ROLE_GROUND && tiles->fitted) {
        any = lay(tiles, theme_ground(&tiles->theme, at), into);
        return lay(tiles, theme_shadow(&tiles->theme, at), into) || any;
    }
    for (int i = 0; i < map->layer_count && !tiles->ground_only; i++)
        if (map->layers[i].role == role)
            any |= lay(tiles, map->layers[i].tiles[tilemap_index(map, at)], into);
    return any;
}

bool tile_painter_paint(tile_painter *tiles, const tilemap *map, cell at, bool overhead,
                        bitmap into) {
    if (tiles->resized.width != into.width) {
        free(tiles->resized.pixels);
        tiles->resized = bitmap_create(into.width, into.width * (PAINTER_KEPT_TILES + 1));
        memset(tiles->kept, 0, sizeof tiles->kept);
    }
    bitmap_clear(into);
    if (!tilemap_contains(map, at)) /* The theme gives the map a rim. */
        return tiles->fitted && !overhead && lay(tiles, theme_ground(&tiles->theme, at), into);
    bool any = false;
    for (layer_role role = 0; role < ROLE_COUNT; role++)
        if ((role == ROLE_OVER) == overhead)
            any |= lay_role(tiles, map, role, at, into);
    return any;
}
