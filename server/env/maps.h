/* A map as an env holds it. Any number of worlds share one. */
#ifndef SERVER_ENV_MAPS_H
#define SERVER_ENV_MAPS_H

#include <orbyard/env.h>
#include <stdatomic.h>

#include "server/env/renderer.h"

struct orbyard_map {
    atomic_int holders;
    tilemap tiles;
    terrain *terrain;       /* Every world whose cells have not been set shares it. */
    uint64_t hash;          /* It is equal for two maps that play alike. */
    env_renderer *renderer; /* It is NULL until the first picture. */
};

/* Takes over what `tiles` holds. The caller holds the result, until orbyard_map_destroy. */
orbyard_map *env_map_create(const tilemap *tiles);
orbyard_map *env_map_hold(orbyard_map *map);

/* A terrain with these kinds of cell and the map's places, but none of its tiles. */
terrain *env_map_create_terrain(const orbyard_map *map, const uint8_t *kinds);

#endif
