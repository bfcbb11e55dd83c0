#include "server/core/rounds/hosted_map.h"

hosted_map *hosted_map_create(tilemap *map) {
    hosted_map *place = NEW(hosted_map);
    place->packed = map_pack(map);
    place->hash = map_pack_hash(place->packed);
    place->terrain = terrain_create(map);
    return hosted_map_hold(place);
}

hosted_map *hosted_map_hold(hosted_map *map) {
    map->holders++;
    return map;
}

void hosted_map_release(hosted_map *map) {
    if (!map || --map->holders > 0)
        return;
    terrain_destroy(map->terrain);
    free(map->packed.data);
    free(map);
}
