/* A picture of a whole map, made without a window by the code that paints the game's own. */
#ifndef COMMON_PICTURE_MAP_PICTURE_H
#define COMMON_PICTURE_MAP_PICTURE_H

#include "common/map/tilemap.h"
#include "common/picture/bitmap.h"

/* The largest size of a cell, in pixels, at which the map fits `longest_side`. It is at least 1. */
int map_picture_scale(const tilemap *map, int longest_side);

/* Returns an opaque picture with `scale` pixels a cell, and dark space behind the map. The caller
 * frees `pixels`. */
bitmap map_picture(const tilemap *map, int scale);

/* Draws a line between the centres of two cells on a map's picture, or a disc if they are the same
 * cell. The radius is in cells, but is never too small to see. */
void map_picture_mark(bitmap picture, int scale, cell from, cell to, float radius, uint32_t colour);

/* Writes a PNG. Unless `replace` is set, it writes over no file but an earlier picture of a map, so
 * a slip of the name cannot destroy someone's tileset. */
bool map_picture_save(bitmap picture, const char *path, bool replace, problem *why);

#endif
