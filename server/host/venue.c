#include "server/host/venue.h"

venue venue_create(tilemap *map) {
    bytes packed = map_pack(map);
    return (venue){terrain_create(map), packed, map_pack_hash(packed)};
}

void venue_free(venue *place) {
    terrain_destroy(place->ground);
    free(place->packed.data);
}
