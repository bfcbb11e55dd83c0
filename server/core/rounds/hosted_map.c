#include "server/core/rounds/hosted_map.h"

hosted_map *hosted_map_create(tilemap *map) {
    hosted_map *hosted = NEW(hosted_map);
    hosted->packed = map_pack(map);
    hosted->hash = map_pack_hash(hosted->packed);
    hosted->terrain = terrain_create(map);
    return hosted_map_hold(hosted);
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
