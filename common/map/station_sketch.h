/* A station as one symbol a cell, and the map that is made by choosing tiles for it.
 *
 *   . , _ !   the style's ground, road, indoor floor and accent     : =     tread, grating
 *   # M l     a thin wall, a rectangle of props, a lamp             x o *   crate, barrel, steam
 *   ^ > v <   conveyors                                             P       a pickup spot
 *   space     a pit                                                 ?       any floor
 *   - | s     a pit with a strut or a solar panel in it
 */
#ifndef COMMON_MAP_STATION_SKETCH_H
#define COMMON_MAP_STATION_SKETCH_H

#include "common/map/station_styles.h"
#include "common/map/tilemap.h"

/* A picture that blocks nothing, in the middle of a box. */
typedef struct centrepiece {
    scenery picture;
    cell_box box;
    bool is_transposed;
} centrepiece;

typedef struct station_sketch {
    int side;
    char *symbols;
    uint8_t *styles; /* Each cell's place in station_styles. */
    LIST(centrepiece) centrepieces;
} station_sketch;

tilemap station_sketch_dress(const station_sketch *sketch);

#endif
