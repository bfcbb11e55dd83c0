/* Plain marks for the special cells, where a map is pictured without the game's sprites. */
#ifndef COMMON_FORMATS_CELL_SKETCH_H
#define COMMON_FORMATS_CELL_SKETCH_H

#include "common/map/cell.h"
#include "common/picture/bitmap.h"

/* Draws over the picture of one cell. Floor and walls get no mark. */
void cell_sketch(bitmap square, cell_kind kind);

#endif
