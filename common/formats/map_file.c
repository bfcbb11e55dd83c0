#include "common/formats/map_file.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/formats/map_native.h"
#include "common/formats/moving_ai.h"
#include "common/formats/tiled/csv_export.h"
#include "common/formats/tiled/reader.h"
#include "common/os/folder.h"
#include "common/program/log.h"

static bool find_map(const char *name, file_path *path, problem *why) {
    *path = file_path_of("%s", name);
    if (file_exists(name))
        return true;
    file_path folder = file_shipped("maps");
    folder_listing shipped = folder_list(folder.text, "*.csv");
    char names[512] = "";
    bool found = false;
    for (int i = 0; i < shipped.count && !found; i++) {
        file_path stem = file_stem(shipped.items[i].name);
        found = strcasecmp(stem.text, name) == 0;
        *path = file_path_of("%s/%s", folder.text, shipped.items[i].name);
        text_append(names, sizeof names, "%s%.32s", i ? ", " : "", stem.text);
    }
    free(shipped.items);
    return found || FAIL(why, "%.400s: there is no such map file, and the shipped maps are: %s",
                         name, names);
}

bool map_parse(const map_source *source, const char *path, bytes *text, tilemap *map,
               problem *why) {
    if (!file_to_text(text, why))
        return FAIL_AT(why, "%s", path);
    char *start = (char *)text->data;
    bool is_grid = moving_ai_recognise(start);
    if (strcasecmp(file_extension(path), ".ini") == 0)
        return FAIL(why, "%s: this is a map's .ini; give the .csv that is beside it", path);
    if (tiled_recognise(start))
        return tiled_load(source, path, start, map, why);
    if (!is_grid && tiled_export_recognise(start))
        return tiled_export_load(source, path, text, map, why);
    if (source->walls.count > 0)
        log_warning("%s: --walls is ignored, since this map is not from Tiled", path);
    if (!is_grid)
        return map_native_load(source, path, text, map, why);
    if (source->tileset)
        return FAIL(why, "%s: a Moving AI map has no tiles to take from --tileset", path);
    return moving_ai_parse(start, map, why) || FAIL_AT(why, "%s", path);
}

bool map_load(const map_source *source, tilemap *map, problem *why) {
    *map = (tilemap){0};
    file_path path;
    bytes text = {0};
    bool loaded = find_map(source->name, &path, why) &&
                  map_source_read(source, path.text, MAP_FILE_BYTES_MAX, &text, why) &&
                  map_parse(source, path.text, &text, map, why);
    free(text.data);
    if (!loaded)
        tilemap_free(map);
    else if (!map->title[0])
        text_clean(map->title, sizeof map->title, file_stem(path.text).text);
    return loaded;
}
