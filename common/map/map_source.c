#include "common/map/map_source.h"

bool map_source_read(const map_source *source, const char *path, size_t limit, bytes *contents,
                     problem *why) {
    if (source->files)
        LIST_PUSH(*source->files, file_path_of("%s", path));
    return file_read(path, limit, contents, why);
}

bool map_source_read_tileset(const map_source *source, const char *path, tilemap *map,
                             tile_bounds *bounds, problem *why) {
    map->tileset = TILESET_CUSTOM;
    return map_source_read(source, path, TILESET_BYTES_MAX, &map->tileset_png, why) &&
           (tileset_measure(map, bounds, why) || FAIL_AT(why, "%s", path));
}
