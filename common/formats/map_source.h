/* Where a map comes from, and what the command line says about it. */
#ifndef COMMON_FORMATS_MAP_SOURCE_H
#define COMMON_FORMATS_MAP_SOURCE_H

#include "common/os/file.h"
#include "common/picture/tileset.h"
#include "common/program/options.h"

enum { MAP_FILE_BYTES_MAX = 256 * MEGABYTE };

typedef LIST(file_path) file_list;

typedef struct map_source {
    const char *name;    /* A file, or the name of a shipped map. */
    const char *tileset; /* A PNG to use in place of the map's own, or NULL. */
    int tile_size;       /* The size of its tiles in place of the map's own, or 0. */
    text_list walls;  /* What blocks, in a map from Tiled: layers, objects, properties or tiles. */
    file_list *files; /* If not NULL, gains each file that is part of the map. */
} map_source;

/* The file that the one at `neighbour` names, found as on Windows or macOS, where the map may have
 * been made: by either kind of slash, and in any letter case if only one file fits. */
file_path map_source_find(const char *neighbour, const char *name);

/* Counts a file as part of the map, though it may never be read. */
void map_source_add_file(const map_source *source, const char *path);

/* Reads one of the map's files. */
bool map_source_read(const map_source *source, const char *path, size_t limit, bytes *contents,
                     problem *why);

/* Gives the map the title that the file at `path` states, with a warning if it must be cut. */
void map_source_set_title(const char *path, const char *title, tilemap *map);
/* Gives the map a PNG tileset of its own. The map must have its tile size already. */
bool map_source_read_tileset(const map_source *source, const char *path, tilemap *map,
                             tile_bounds *bounds, problem *why);

#endif
