#include "common/picture/tile_painter.h"

#include <string.h>

#include "common/base/rng.h"
#include "common/os/file.h"
#include "common/program/log.h"

enum { FLIPS = TILE_FLIP_H | TILE_FLIP_V | TILE_FLIP_D };

void tile_painter_load(tile_painter *painter, const tilemap *map) {
    *painter = (tile_painter){.tile_size = map->tile_size,
                              .fitted = map->tileset == TILESET_FITTED,
                              .cells = cell_painter_load()};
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
    cell_painter_free(&painter->cells);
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
            any |= lay(painter, tilemap_tile(map, &map->layers[i], at), into);
    return any;
}

/* Whether the map's own tiles fail to show what a cell has for its ground. */
static bool lacks_ground(const tilemap *map, cell at) {
    cell_kind kind = tilemap_kind(map, at);
    bool needs_floor = kind != CELL_FLOOR && kind != CELL_WALL && kind != CELL_PIT;
    return theme_is_rebuilt(map, at) ||
           (needs_floor && tilemap_tile(map, &map->layers[0], at) == TILE_NONE);
}

static bool lay_underfoot(tile_painter *painter, const tilemap *map, cell at, bitmap into) {
    bool any = lay_role(painter, map, ROLE_UNDER, at, into);
    cell_kind kind = tilemap_kind(map, at);
    if (painter->fitted || !lacks_ground(map, at)) {
        any |= lay_role(painter, map, ROLE_GROUND, at, into);
    } else if (kind != CELL_PIT) {
        cell_painter_lay_ground(&painter->cells, kind == CELL_WALL, into);
        any = true;
    }
    if (!theme_is_rebuilt(map, at))
        any |= lay_role(painter, map, ROLE_DETAILS, at, into);
    return cell_painter_lay(&painter->cells, map, at, into) || any;
}

uint64_t tile_painter_stamp(const tilemap *map, cell at) {
    uint64_t stamp = 0;
    for (int i = 0; i < 9 && tilemap_is_changed(map); i++) {
        cell near = {at.x + i % 3 - 1, at.y + i / 3 - 1};
        const cell_change *change = tilemap_change_at(map, near);
        if (change)
            stamp = rng_mix(stamp + ((uint64_t)change->ground << 16 | (uint64_t)change->kind << 8 |
                                     (uint64_t)(i + 1)));
    }
    return stamp;
}

bool tile_painter_paint(tile_painter *painter, const tilemap *map, cell at, bool overhead,
                        bitmap into) {
    if (painter->resized.width != into.width) {
        free(painter->resized.pixels);
        painter->resized = bitmap_create(into.width, into.width * (PAINTER_KEPT_TILES + 1));
        memset(painter->kept, 0, sizeof painter->kept);
        cell_painter_resize(&painter->cells, into.width);
    }
    painter->theme.map = map;
    bitmap_clear(into);
    if (!tilemap_contains(map, at)) /* The theme gives the map a rim. */
        return painter->fitted && !overhead &&
               lay(painter, theme_ground(&painter->theme, at), into);
    return overhead ? lay_role(painter, map, ROLE_OVER, at, into)
                    : lay_underfoot(painter, map, at, into);
}
