/* Maps from Tiled, as TMX or JSON. */
#ifndef COMMON_FORMATS_TILED_READER_H
#define COMMON_FORMATS_TILED_READER_H

#include "common/formats/map_source.h"

/* Whether text is XML or JSON. */
bool tiled_recognise(const char *text);

/* `text` is what the file at `path` holds, and is changed. The caller frees `map` even after a
 * failure. */
bool tiled_load(const map_source *source, const char *path, char *text, tilemap *map, problem *why);

#endif
