/* A map made ready to host: to play on, and to send. It never changes, and lasts while it is held.
 */
#ifndef SERVER_CORE_ROUNDS_HOSTED_MAP_H
#define SERVER_CORE_ROUNDS_HOSTED_MAP_H

#include "common/map/terrain.h"
#include "common/net/map_pack.h"

typedef struct hosted_map {
    terrain *terrain;
    bytes packed;
    map_hash hash;
    int holders;
} hosted_map;

/* Takes over what `map` holds. The caller is its first holder. */
hosted_map *hosted_map_create(tilemap *map);
hosted_map *hosted_map_hold(hosted_map *map);
/* Does nothing with NULL. */
void hosted_map_release(hosted_map *map);

static inline const tilemap *hosted_map_map(const hosted_map *map) {
    return &map->terrain->map;
}

#endif
