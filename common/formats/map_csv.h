/* One layer of a map as CSV, however a spreadsheet or an editor saved it. */
#ifndef COMMON_FORMATS_MAP_CSV_H
#define COMMON_FORMATS_MAP_CSV_H

#include "common/formats/map_cell.h"
#include "common/picture/tileset.h"

typedef struct csv_layer {
    int width, height;
    LIST(tile) tiles;
    LIST(uint8_t) kinds;
} csv_layer;

/* Parses a file's contents, which it changes. The caller frees the two lists on success. */
bool map_csv_parse(bytes *contents, tile_bounds bounds, csv_layer *layer, problem *why);

/* How to read cells of another kind than ours, such as Tiled's tile numbers. */
typedef struct csv_cell_kind {
    bool (*read)(const char *text, uint32_t *value, cell_kind *kind);
    stray_text (*explain)(const char *text, problem *why);
} csv_cell_kind;
bool map_csv_parse_with(bytes *contents, const csv_cell_kind *cells, csv_layer *layer,
                        problem *why);

bool map_csv_check_size(const csv_layer *layer, int width, int height, problem *why);

#endif
