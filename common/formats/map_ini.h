/* The keys of a map's .ini file. */
#ifndef COMMON_FORMATS_MAP_INI_H
#define COMMON_FORMATS_MAP_INI_H

#include "common/map/tilemap.h"
#include "common/os/file.h"
#include "common/program/ini_file.h"

enum { MAP_INI_VALUE_SIZE = FILE_PATH_MAX };

typedef struct map_ini {
    char title[MAP_INI_VALUE_SIZE], tileset[MAP_INI_VALUE_SIZE];
    int tile_size;
    struct {
        layer_role role;
        char file[MAP_INI_VALUE_SIZE];
    } layers[MAP_LAYERS_MAX - 1];
    int layer_count;
} map_ini;

/* Whether a map has an .ini, in any letter case. Either way, `path` is where it belongs. */
bool map_ini_find(const char *csv_path, file_path *path);

/* Fills a map_ini, and refuses unknown keys. */
ini_visitor map_ini_take_setting;
/* Adds spawns, pickup spots, teleporter pairs and markers to a tilemap. */
ini_visitor map_ini_take_place;

#endif
