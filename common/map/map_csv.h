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

/* Likewise for cells of another kind. */
typedef bool csv_cell_reader(const char *text, uint32_t *value, bool *wall);
bool map_csv_parse_with(bytes *contents, csv_cell_reader *read_cell, csv_layer *layer,
                        problem *why);

bool map_csv_check_size(const csv_layer *layer, int width, int height, problem *why);

#endif
