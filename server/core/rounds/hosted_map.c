#include "server/core/rounds/hosted_map.h"

#include <string.h>

hosted_map *hosted_map_share(tilemap *map, hosted_map_list known) {
    bytes packed = map_pack(map);
    map_hash hash = map_pack_hash(packed);
    for (int i = 0; i < known.count; i++) {
        if (memcmp(&known.items[i]->hash, &hash, sizeof hash) == 0) {
            free(packed.data);
            tilemap_free(map);
            return hosted_map_hold(known.items[i]);
        }
    }
    hosted_map *hosted = NEW(hosted_map);
    hosted->packed = packed;
    hosted->hash = hash;
    hosted->scored = high_scores_identify(map);
    hosted->terrain = terrain_create(map);
    path_finder_reserve(&hosted->finder, hosted->terrain);
    return hosted_map_hold(hosted);
}

hosted_map *hosted_map_create(tilemap *map) {
    return hosted_map_share(map, (hosted_map_list){0});
}

hosted_map *hosted_map_hold(hosted_map *map) {
    map->holders++;
    return map;
}

void hosted_map_release(hosted_map *map) {
    if (!map || --map->holders > 0)
        return;
    path_finder_free(&map->finder);
    terrain_destroy(map->terrain);
    free(map->packed.data);
    free(map);
}
