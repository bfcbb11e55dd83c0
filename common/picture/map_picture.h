/* A picture of a whole map, made without a window by the code that paints the game's own. */
#ifndef COMMON_PICTURE_MAP_PICTURE_H
#define COMMON_PICTURE_MAP_PICTURE_H

#include "common/map/tilemap.h"
#include "common/picture/bitmap.h"

/* The largest size of a cell, in pixels, at which the map fits `longest_side`. At least 1. */
int map_picture_scale(const tilemap *map, int longest_side);

/* Opaque, with dark space behind, and `scale` pixels a cell. The caller frees `pixels`. */
bitmap map_picture(const tilemap *map, int scale);

/* Draws on such a picture a line between the centres of two cells; of one cell, a disc. The radius
 * is in cells, but never too small to see. */
void map_picture_mark(bitmap picture, int scale, cell from, cell to, float radius, uint32_t colour);

#endif
