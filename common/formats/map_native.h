/* Our own format: a CSV, the optional NAME.ini beside it, and the files that it names. */
#ifndef COMMON_FORMATS_MAP_NATIVE_H
#define COMMON_FORMATS_MAP_NATIVE_H

#include "common/formats/map_source.h"

/* `text` is what the file at `path` holds. The caller frees `map` even after a failure. */
bool map_native_load(const map_source *source, const char *path, bytes *text, tilemap *map,
                     problem *why);

#endif
