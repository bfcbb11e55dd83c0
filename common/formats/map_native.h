/* Reading and writing our own format: NAME.csv, the optional NAME.ini beside it, and the files that
 * it names. */
#ifndef COMMON_FORMATS_MAP_NATIVE_H
#define COMMON_FORMATS_MAP_NATIVE_H

#include "common/formats/file_batch.h"

/* `text` is what the file at `path` holds. The caller frees `map` even after a failure. */
bool map_native_load(const map_source *source, const char *path, bytes *text, tilemap *map,
                     problem *why);
/* Writes NAME.ini only if the map needs one, or an older one is there. */
bool map_native_write(const tilemap *map, const char *path, file_batch *batch, problem *why);

#endif
