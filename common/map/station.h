/* Large maps made from a seed, to suit a crowd: a station of named districts. */
#ifndef COMMON_MAP_STATION_H
#define COMMON_MAP_STATION_H

#include "common/map/tilemap.h"

enum { STATION_PLAYERS_MAX = 4096, STATION_TEAMS_MAX = 4 };

typedef struct station_def {
    int players;
    int teams; /* From 2 to 4, who have bases and zones; or 0 for a wider station with neither. */
    uint64_t seed;
} station_def;

/* How many zones a crowd fights over. */
static inline int station_zones_for(int players) {
    return int_min(3 + players / 20, 57);
}

/* All of its floor is connected, and its districts tile it. With 2 or 4 teams it plays the same
 * from each base, though each side looks different. Its first zone is in the middle, and the rest
 * come in groups of one for each team. */
tilemap station_generate(const station_def *def);

#endif
