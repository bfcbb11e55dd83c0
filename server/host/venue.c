#include "server/host/venue.h"

venue *venue_create(tilemap *map) {
    venue *place = NEW(venue);
    place->packed = map_pack(map);
    place->hash = map_pack_hash(place->packed);
    place->ground = terrain_create(map);
    return venue_hold(place);
}

venue *venue_hold(venue *place) {
    place->holders++;
    return place;
}

void venue_release(venue *place) {
    if (!place || --place->holders > 0)
        return;
    terrain_destroy(place->ground);
    free(place->packed.data);
    free(place);
}
