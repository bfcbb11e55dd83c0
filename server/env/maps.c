#include "server/env/maps.h"

static void copy_cells(cell_list *to, const cell_list *from) {
    for (int i = 0; i < from->count; i++)
        LIST_PUSH(*to, from->items[i]);
}

terrain *env_map_create_terrain(const orbyard_map *map, const uint8_t *kinds) {
    const tilemap *tiles = &map->tiles;
    tilemap bare = {.width = tiles->width,
                    .height = tiles->height,
                    .kinds = bytes_copy(kinds, (size_t)tilemap_area(tiles)).data};
    copy_cells(&bare.spawns, &tiles->spawns);
    copy_cells(&bare.pickup_spots, &tiles->pickup_spots);
    for (int i = 0; i < tiles->teleporters.count; i++)
        LIST_PUSH(bare.teleporters, tiles->teleporters.items[i]);
    for (int i = 0; i < tiles->markers.count; i++)
        LIST_PUSH(bare.markers, tiles->markers.items[i]);
    return terrain_create(&bare);
}

static uint64_t hash_cells(uint64_t hash, const tilemap *map, const cell *places, int count) {
    hash = rng_mix(hash + (uint64_t)count + 1);
    for (int i = 0; i < count; i++)
        hash = rng_mix(hash + (uint64_t)tilemap_index(map, places[i]) + 1);
    return hash;
}

static uint64_t hash_of(const tilemap *map) {
    uint64_t hash = (uint64_t)map->width;
    for (int i = 0; i < tilemap_area(map); i++)
        hash = rng_mix(hash + map->kinds[i] + 1);
    for (int i = 0; i < map->teleporters.count; i++)
        hash = hash_cells(hash, map, map->teleporters.items[i].ends, 2);
    hash = hash_cells(hash, map, map->spawns.items, map->spawns.count);
    return hash_cells(hash, map, map->pickup_spots.items, map->pickup_spots.count);
}

orbyard_map *env_map_create(const tilemap *tiles) {
    orbyard_map *map = NEW(orbyard_map);
    map->tiles = *tiles;
    map->terrain = env_map_create_terrain(map, tiles->kinds);
    map->hash = hash_of(tiles);
    return env_map_hold(map);
}

orbyard_map *env_map_hold(orbyard_map *map) {
    atomic_fetch_add(&map->holders, 1);
    return map;
}

void orbyard_map_destroy(orbyard_map *map) {
    if (!map || atomic_fetch_sub(&map->holders, 1) > 1)
        return;
    env_renderer_destroy(map->renderer);
    terrain_destroy(map->terrain);
    tilemap_free(&map->tiles);
    free(map);
}
