/* Large maps made from a seed, to suit a crowd: a station of named districts. */
#ifndef COMMON_MAP_STATION_H
#define COMMON_MAP_STATION_H

#include "common/map/tilemap.h"

typedef struct station_def {
    int players;
    int teams; /* From 2 to 4, who have bases and zones; or 0 for a wider station with neither. */
    uint64_t seed;
} station_def;

/* How many zones a crowd fights over. */
static inline int station_zones_for(int players) {
    return int_min(3 + players / 20, 57);
}

tilemap station_generate(const station_def *def);

#endif
