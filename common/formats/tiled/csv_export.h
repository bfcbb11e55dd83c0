/* Tiled's CSV export: a file of tile ids for each layer, named MAP_LAYER.csv. */
#ifndef COMMON_FORMATS_TILED_CSV_EXPORT_H
#define COMMON_FORMATS_TILED_CSV_EXPORT_H

#include "common/formats/map_source.h"

/* Whether text is rows of whole numbers, and not of our own cells. */
bool tiled_export_recognise(const char *text);

/* `text` is what the file at `path` holds: the ground. Walls are the tiles of other files, or those
 * of its own that --walls numbers. The caller frees `map` even after a failure. */
bool tiled_export_load(const map_source *source, const char *path, bytes *text, tilemap *map,
                       problem *why);

#endif
