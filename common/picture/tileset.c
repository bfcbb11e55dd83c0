#include "common/picture/tileset.h"

#include "common/map/theme.h"
#include "common/picture/png_file.h"

const tile_bounds tileset_builtin = {THEME_COLUMNS, THEME_ROWS};

bool tileset_measure(const tilemap *map, tile_bounds *bounds, problem *why) {
    *bounds = tileset_builtin;
    if (map->tileset != TILESET_CUSTOM)
        return true;
    int width, height;
    if (!png_file_measure(map->tileset_png, &width, &height, why))
        return false;
    if (width < map->tile_size || height < map->tile_size)
        return FAIL(why, "the image is %dx%d, smaller than one tile of %d pixels", width, height,
                    map->tile_size);
    *bounds = (tile_bounds){width / map->tile_size, height / map->tile_size};
    return true;
}

bool tileset_check_tile(tile_bounds bounds, tile drawn, problem *why) {
    if (!bounds.columns || (tile_column(drawn) < bounds.columns && tile_row(drawn) < bounds.rows))
        return true;
    return FAIL(why,
                "tile %d, %d is outside the tileset, which has %d columns and %d rows; check the "
                "tile size",
                tile_column(drawn), tile_row(drawn), bounds.columns, bounds.rows);
}

bool tileset_check_ground(const tilemap *map, tile drawn, problem *why) {
    tile_bounds bounds;
    return map->tileset == TILESET_FITTED ||
           (tileset_measure(map, &bounds, why) && tileset_check_tile(bounds, drawn, why));
}

cell_change tileset_vet_change(const tilemap *map, cell_change change) {
    problem why;
    if (change.ground != TILE_KEPT && !tileset_check_ground(map, change.ground, &why))
        change.ground = TILE_NONE;
    return change;
}

bool tileset_check_sprites(const tilemap *map, problem *why) {
    int width, height;
    if (map->sprite_size == 0 && map->sprites_png.size == 0)
        return true;
    if (!png_file_measure(map->sprites_png, &width, &height, why))
        return false;
    if (map->sprites_png.size > SPRITES_BYTES_MAX || int_max(width, height) > SPRITES_SIDE_MAX)
        return FAIL(why, "the sprites may take at most 1 MiB, and %d pixels a side",
                    SPRITES_SIDE_MAX);
    return (map->sprite_size > 0 && map->sprite_size <= int_min(width, height)) ||
           FAIL(why, "the image is %dx%d, and so has no sprite of %d pixels", width, height,
                map->sprite_size);
}

bool tileset_check_layers(const tilemap *map, problem *why) {
    tile_bounds bounds;
    if (!tileset_measure(map, &bounds, why) || !tileset_check_sprites(map, why))
        return false;
    int first_drawn = map->tileset == TILESET_FITTED ? 1 : 0;
    for (int layer = first_drawn; layer < map->layer_count; layer++)
        for (int i = 0; i < tilemap_area(map); i++)
            if (!tileset_check_tile(bounds, map->layers[layer].tiles[i], why))
                return false;
    return true;
}
