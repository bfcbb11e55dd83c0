#include "common/picture/tile_painter.h"

#include <string.h>

#include "common/os/file.h"
#include "common/program/log.h"

enum { FLIPS = TILE_FLIP_H | TILE_FLIP_V | TILE_FLIP_D };

void tile_painter_load(tile_painter *painter, const tilemap *map) {
    *painter =
        (tile_painter){.tile_size = map->tile_size, .fitted = map->tileset == TILESET_FITTED};
    problem why;
    if (map->tileset == TILESET_CUSTOM) {
        if (bitmap_decode(map->tileset_png, &painter->sheet, &why))
            return;
        log_warning("the map's tileset: %s; using the built-in theme", why.text);
        painter->fitted = painter->ground_only = true;
    }
    painter->tile_size = THEME_TILE_SIZE;
    if (!bitmap_load(file_shipped(THEME_SHEET).text, &painter->sheet, &why))
        log_error("%s; install the game again", why.text);
    if (painter->fitted)
        painter->theme = theme_fit(map);
}

void tile_painter_free(tile_painter *painter) {
    free(painter->sheet.pixels);
    free(painter->resized.pixels);

    *painter = (tile_painter){0};
}

static bitmap square(const tile_painter *painter, int slot) {
    int size = painter->resized.width;
    return bitmap_part(painter->resized, (pixel_box){0, slot * size, size, size});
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

static bool lay(tile_painter *painter, tile laid, bitmap into) {
    int size = painter->tile_size;
    pixel_box source = {tile_column(laid) * size, tile_row(laid) * size, size, size};
    if (laid == TILE_NONE || source.x + size > painter->sheet.width ||
        source.y + size > painter->sheet.height)
        return false;
    int slot =
        (tile_row(laid) * (painter->sheet.width / size) + tile_column(laid)) % PAINTER_KEPT_TILES;
    if (painter->kept[slot] != (laid & ~(tile)FLIPS)) {
        painter->kept[slot] = laid & ~(tile)FLIPS;
        bitmap_resample(square(painter, slot), bitmap_part(painter->sheet, source));
    }
    if (laid & FLIPS)
        flip(square(painter, PAINTER_KEPT_TILES), square(painter, slot), laid);
    bitmap_overlay(into, square(painter, laid & FLIPS ? PAINTER_KEPT_TILES : slot));
    return true;
}

static bool lay_role(tile_painter *painter, const tilemap *map, layer_role role, cell at,
                     bitmap into) {

    bool any = false;
    if (role == ROLE_GROUND && painter->fitted) {
        any = lay(painter, theme_ground(&painter->theme, at), into);
        return lay(painter, theme_shadow(&painter->theme, at), into) || any;
    }
    for (int i = 0; i < map->layer_count && !painter->ground_only; i++)
        if (map->layers[i].role == role)
            any |= lay(painter, map->layers[i].tiles[tilemap_index(map, at)], into);
    return any;
}

bool tile_painter_paint(tile_painter *painter, const tilemap *map, cell at, bool overhead,
                        bitmap into) {
    if (painter->resized.width != into.width) {
        free(painter->resized.pixels);
        painter->resized = bitmap_create(into.width, into.width * (PAINTER_KEPT_TILES + 1));
        memset(painter->kept, 0, sizeof painter->kept);
    }
    bitmap_clear(into);
    if (!tilemap_contains(map, at)) /* The theme gives the map a rim. */
        return painter->fitted && !overhead &&
               lay(painter, theme_ground(&painter->theme, at), into);
    bool any = false;
    for (layer_role role = 0; role < ROLE_COUNT; role++)
        if ((role == ROLE_OVER) == overhead)
            any |= lay_role(painter, map, role, at, into);
    return any;
}
