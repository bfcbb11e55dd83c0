#include "common/formats/map_native.h"

#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/formats/map_csv.h"
#include "common/formats/map_ini.h"
#include "common/program/log.h"

static bool choose_tileset(const map_source *source, const char *csv_path, map_ini *ini,
                           tilemap *map, tile_bounds *bounds, problem *why) {
    map->tile_size = source->tile_size ? source->tile_size
                     : ini->tile_size  ? ini->tile_size
                                       : TILE_SIZE_DEFAULT;
    if (source->tileset && ini->tileset[0])
        map_source_add_file(source, map_source_find(csv_path, ini->tileset).text);
    if (source->tileset)
        return map_source_read_tileset(source, source->tileset, map, bounds, why);
    if (strcasecmp(ini->tileset, "builtin") == 0) {
        map->tileset = TILESET_BUILTIN;
        *bounds = tileset_builtin;
    } else if (ini->tileset[0]) {
        file_path path = map_source_find(csv_path, ini->tileset);
        if (file_exists(path.text))
            return map_source_read_tileset(source, path.text, map, bounds, why);
        log_warning("the tileset %s is missing, so the built-in theme is used", path.text);
        for (int i = 0; i < ini->layer_count; i++)
            map_source_add_file(source, map_source_find(csv_path, ini->layers[i].file).text);
        ini->layer_count = 0; /* Their tiles mean nothing in another sheet. */
    }
    return true;
}

static bool add_layer(bytes *text, layer_role role, tile_bounds bounds, tilemap *map,
                      problem *why) {
    csv_layer layer;
    if (!map_csv_parse(text, bounds, &layer, why))
        return false;
    map->layers[map->layer_count++] = (map_layer){role, layer.tiles.items};
    if (role == ROLE_GROUND) {
        map->width = layer.width;
        map->height = layer.height;
        map->wall = layer.wall.items;
        return tilemap_check(map, why);
    }
    free(layer.wall.items);
    return map_csv_check_size(&layer, map->width, map->height, why);
}

static bool read_layer(const map_source *source, const char *path, layer_role role,
                       tile_bounds bounds, tilemap *map, problem *why) {
    bytes text;
    if (!map_source_read(source, path, MAP_FILE_BYTES_MAX, &text, why))
        return false;
    bool added = add_layer(&text, role, bounds, map, why);
    free(text.data);
    return added || FAIL_AT(why, "%s", path);
}

bool map_native_load(const map_source *source, const char *path, bytes *text, tilemap *map,
                     problem *why) {
    map_ini ini = {0};
    file_path ini_path;
    bool has_ini = map_ini_find(path, &ini_path);
    if (has_ini)
        map_source_add_file(source, ini_path.text);
    tile_bounds bounds = {0};
    if ((has_ini && !ini_file_read(ini_path.text, map_ini_take_setting, &ini, why)) ||
        !choose_tileset(source, path, &ini, map, &bounds, why))
        return false;
    if (!add_layer(text, ROLE_GROUND, bounds, map, why))
        return FAIL_AT(why, "%s", path);
    if (tilemap_area(map) * (ini.layer_count + 1) > MAP_TILES_MAX)
        return FAIL(why, "%s: all layers together may hold at most %d cells", ini_path.text,
                    MAP_TILES_MAX);
    if (map->tileset == TILESET_FITTED)
        bounds = tileset_builtin;
    for (int i = 0; i < ini.layer_count; i++)
        if (!read_layer(source, map_source_find(path, ini.layers[i].file).text, ini.layers[i].role,
                        bounds, map, why))
            return false;
    text_clean(map->title, sizeof map->title, ini.title);
    /* Places are read last, when a wrong one can be refused with its line. */
    return !has_ini || ini_file_read(ini_path.text, map_ini_take_place, map, why);
}
