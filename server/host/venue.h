/* A map made ready to host: to play on, and to send. */
#ifndef SERVER_HOST_VENUE_H
#define SERVER_HOST_VENUE_H

#include "common/map/map_file.h"
#include "common/map/terrain.h"
#include "common/net/map_pack.h"

typedef struct venue {
    terrain *ground;
    bytes packed;
    map_hash hash;
} venue;

/* Takes over what `map` holds. */
venue venue_create(tilemap *map);
void venue_free(venue *place);

#endif
