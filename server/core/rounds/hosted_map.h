/* A map made ready to host: to play on, and to send. All the work that grows with a map's size is
 * done here, so that no round's start has any. It never changes, and lasts while it is held. */
#ifndef SERVER_CORE_ROUNDS_HOSTED_MAP_H
#define SERVER_CORE_ROUNDS_HOSTED_MAP_H

#include <stdatomic.h>

#include "common/map/path.h"
#include "common/net/map_pack.h"
#include "server/core/rounds/high_scores.h"

typedef struct hosted_map {
    terrain *terrain;
    bytes packed;
    map_hash hash;
    scored_map scored;
    path_finder finder; /* Room for searches, which the matches on this map take turns to use. */
    atomic_int holders; /* Any thread may hold it. */
} hosted_map;
typedef LIST(hosted_map *) hosted_map_list;

/* Takes over what `map` holds. The caller is its first holder. */
hosted_map *hosted_map_create(tilemap *map);
/* The same, but if one of `known` is the same map, it holds that one instead. */
hosted_map *hosted_map_share(tilemap *map, hosted_map_list known);
hosted_map *hosted_map_hold(hosted_map *map);
/* Does nothing with NULL. */
void hosted_map_release(hosted_map *map);

static inline const tilemap *hosted_map_map(const hosted_map *map) {
    return &map->terrain->map;
}

#endif
