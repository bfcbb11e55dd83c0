#include "common/map/map_file.h"

#include <glob.h>
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/base/file.h"
#include "common/base/log.h"
#include "common/base/text.h"
#include "common/map/map_csv.h"
#include "common/map/map_ini.h"

enum { CSV_BYTES_MAX = 256 * MEGABYTE, DEFAULT_TILE_SIZE = 16 };

static const char *file_name(const char *path) {
    const char *slash = strrchr(path, '/');
    return slash ? slash + 1 : path;
}

static int length_without_extension(const char *path) {
    const char *dot = strrchr(file_name(path), '.');
    return (int)(dot ? (size_t)(dot - path) : strlen(path));
}

static bool find_map(const char *name, file_path *path, problem *why) {
    *path = file_path_of("%s", name);
    if (file_exists(name))
        return true;
    glob_t shipped = {0};
    glob(file_shipped("maps/*.csv").text, 0, NULL, &shipped);
    char names[512] = "";
    bool found = false;
    for (size_t i = 0; i < shipped.gl_pathc && !found; i++) {
        const char *file = file_name(shipped.gl_pathv[i]);
        file_path stem = file_path_of("%.*s", length_without_extension(file), file);
        found = strcasecmp(stem.text, name) == 0;
        *path = file_path_of("%s", shipped.gl_pathv[i]);
        size_t used = strlen(names);
        snprintf(names + used, sizeof names - used, "%s%.32s", i ? ", " : "", stem.text);
    }
    globfree(&shipped);
    return found ||
           FAIL(why, "%s: there is no such map file, and the shipped maps are: %s", name, names);
}

static bool find_ini(const char *csv_path, file_path *path) {
    static const char *const extensions[] = {"ini", "INI", "Ini"};
    for (int i = 0; i < COUNT_OF(extensions); i++) {
        *path =
            file_path_of("%.*s.%s", length_without_extension(csv_path), csv_path, extensions[i]);
        if (file_exists(path->text) && strcmp(path->text, csv_path) != 0)
            return true;
    }
    return false;
}

static bool load_tileset(const char *path, tilemap *map, tile_bounds *bounds, problem *why) {
    map->tileset = TILESET_CUSTOM;
    if (!file_read(path, TILESET_BYTES_MAX, &map->tileset_png, why))
        return false;
    if (tileset_measure(map, bounds, why))
        return true;
    problem_locate(why, "%s", path);
    return false;
}

static bool choose_tileset(const map_source *source, const char *csv_path, map_ini *ini,
                           tilemap *map, tile_bounds *bounds, problem *why) {
    map->tile_size = source->tile_size ? source->tile_size
                     : ini->tile_size  ? ini->tile_size
                                       : DEFAULT_TILE_SIZE;
    if (source->tileset)
        return load_tileset(source->tileset, map, bounds, why);
    if (strcasecmp(ini->tileset, "builtin") == 0) {
        map->tileset = TILESET_BUILTIN;
        *bounds = tileset_builtin;
    } else if (ini->tileset[0]) {
        file_path path = file_beside(csv_path, ini->tileset);
        if (file_exists(path.text))
            return load_tileset(path.text, map, bounds, why);
        log_warning("the tileset %s is missing, so the built-in theme is used", path.text);
        ini->layer_count = 0; /* Their tiles mean nothing in another sheet. */
    }
    return true;
}

static bool add_layer(const char *path, layer_role role, tile_bounds bounds, tilemap *map,
                      problem *why) {
    bytes contents;
    csv_layer layer;
    if (!file_read(path, CSV_BYTES_MAX, &contents, why))
        return false;
    bool parsed = map_csv_parse(&contents, bounds, &layer, why);
    free(contents.data);
    if (!parsed) {
        problem_locate(why, "%s", path);
        return false;
    }
    map->layers[map->layer_count++] = (map_layer){role, layer.tiles.items};
    if (role == ROLE_GROUND) {
        map->width = layer.width;
        map->height = layer.height;
        map->wall = layer.wall.items;
        return true;
    }
    free(layer.wall.items);
    if (layer.width != map->width || layer.height != map->height)
        return FAIL(why, "%s: this layer is %dx%d, and must have the map's size, %dx%d", path,
                    layer.width, layer.height, map->width, map->height);
    return true;
}

static bool load_parts(const map_source *source, const char *path, tilemap *map, problem *why) {
    map_ini ini = {0};
    file_path ini_path;
    bool has_ini = find_ini(path, &ini_path);
    tile_bounds bounds = {0};
    if ((has_ini && !ini_file_read(ini_path.text, map_ini_take_setting, &ini, why)) ||
        !choose_tileset(source, path, &ini, map, &bounds, why) ||
        !add_layer(path, ROLE_GROUND, bounds, map, why))
        return false;
    if (!tilemap_check(map, why)) {
        problem_locate(why, "%s", path);
        return false;
    }
    if ((int64_t)tilemap_area(map) * (ini.layer_count + 1) > MAP_TILES_MAX)
        return FAIL(why, "%s: all layers together may hold at most %d cells", ini_path.text,
                    MAP_TILES_MAX);
    if (map->tileset == TILESET_FITTED)
        bounds = tileset_builtin;
    for (int i = 0; i < ini.layer_count; i++)
        if (!add_layer(file_beside(path, ini.layers[i].file).text, ini.layers[i].role, bounds, map,
                       why))
            return false;

    const char *file = file_name(path);
    text_clean(map->title, sizeof map->title,
               ini.title[0] ? ini.title
                            : file_path_of("%.*s", length_without_extension(file), file).text);
    /* Places are read last, when a wrong one can be refused with its line. */
    return !has_ini || ini_file_read(ini_path.text, map_ini_take_place, map, why);
}

bool map_load(const map_source *source, tilemap *map, problem *why) {
    *map = (tilemap){0};
    file_path path;
    if (find_map(source->name, &path, why) && load_parts(source, path.text, map, why))
        return true;
    tilemap_free(map);
    return false;
}
