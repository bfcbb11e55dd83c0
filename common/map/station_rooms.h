/* The rooms from which a station is put together. */
#ifndef COMMON_MAP_STATION_ROOMS_H
#define COMMON_MAP_STATION_ROOMS_H

#include "common/map/station_styles.h"

enum { PLOT_SIDE = 8, BLOCK_SIDE = 2 * PLOT_SIDE };

/* The first two take one plot, and the others a block of four. A corner's plan is for the
 * north-west, and leaves free the quarter that is cut off there, with an aisle round it. */
typedef enum room_use { ROOM_CORNER, ROOM_PLOT, ROOM_BLOCK, ROOM_LANDMARK, ROOM_ZONE } room_use;

/* An aisle one cell wide goes round a room, and is not in its plan. All the floor of a room can be
 * reached from its aisle, which is why a station is connected. A block leaves the four cells in
 * each corner of its plan free, since the deck may be cut off there. */
typedef struct station_room {
    room_use use;
    unsigned trades;
    scenery centrepiece;
    const char *plan; /* Row by row, in the symbols of a station_sketch. */
} station_room;

extern const station_room station_rooms[];
extern const int station_room_count;

#endif
