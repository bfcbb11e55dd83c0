/* One layer of a map as CSV, however a spreadsheet or an editor saved it. */
#ifndef COMMON_MAP_MAP_CSV_H
#define COMMON_MAP_MAP_CSV_H

#include "common/map/tileset.h"

typedef struct csv_layer {
    int width, height;
    LIST(tile) tiles;
    LIST(uint8_t) wall;
} csv_layer;

/* Parses a file's contents, which it changes. The caller frees the two lists on success. */
bool map_csv_parse(bytes *contents, tile_bounds bounds, csv_layer *layer, problem *why);

#endif
