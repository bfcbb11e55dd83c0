/* A map made ready to host: to play on, and to send. It never changes, and lasts while it is held.
 */
#ifndef SERVER_HOST_VENUE_H
#define SERVER_HOST_VENUE_H

#include "common/map/terrain.h"
#include "common/net/map_pack.h"

typedef struct venue {
    terrain *ground;
    bytes packed;
    map_hash hash;
    int holders;
} venue;

/* Takes over what `map` holds. The caller is its first holder. */
venue *venue_create(tilemap *map);
venue *venue_hold(venue *place);
/* Does nothing with NULL. */
void venue_release(venue *place);

static inline const tilemap *venue_map(const venue *place) {
    return &place->ground->map;
}

#endif
