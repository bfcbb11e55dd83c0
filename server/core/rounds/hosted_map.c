#include "server/core/rounds/hosted_map.h"

hosted_map *hosted_map_create(tilemap *map) {
    hosted_map *place = NEW(hosted_map);
    place->packed = map_pack(map);
    place->hash = map_pack_hash(place->packed);
    place->ground = terrain_create(map);
    return hosted_map_hold(place);
}

hosted_map *hosted_map_hold(hosted_map *place) {
    place->holders++;
    return place;
}

void hosted_map_release(hosted_map *place) {
    if (!place || --place->holders > 0)
        return;
    terrain_destroy(place->ground);
    free(place->packed.data);
    free(place);
}
