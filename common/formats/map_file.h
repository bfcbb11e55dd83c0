/* Loading a map in any format: our CSV, Tiled's TMX, JSON or CSV export, or a Moving AI grid. */
#ifndef COMMON_FORMATS_MAP_FILE_H
#define COMMON_FORMATS_MAP_FILE_H

#include "common/formats/map_source.h"

/* The contents tell the format, whatever the file is called. Warnings go to the log. */
bool map_load(const map_source *source, tilemap *map, problem *why);

/* Loads a map from the contents of the file at `path`, which it changes. `map` starts empty, and
 * the caller frees it even after a failure. */
bool map_parse(const map_source *source, const char *path, bytes *text, tilemap *map, problem *why);

#endif
