/* The cells of a layer or chunk, as Tiled stores them in text. */
#ifndef COMMON_FORMATS_TILED_LAYER_DATA_H
#define COMMON_FORMATS_TILED_LAYER_DATA_H

#include "common/formats/tiled/gid.h"

typedef struct tiled_grid {
    cell corner;
    int width, height;
    uint32_t *gids;
} tiled_grid;

/* Fills `gids` for a grid that has its size. The caller frees it, even after a failure. */
bool tiled_grid_decode(tiled_grid *grid, const char *text, const char *encoding,
                       const char *compression, problem *why);

/* As base64 of zlib, which every Tiled reads. The caller frees it. */
char *tiled_grid_encode(const tiled_grid *grid);

#endif
