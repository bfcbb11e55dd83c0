/* A map as it travels: every layer and the tileset, compressed, and known by its hash. */
#ifndef COMMON_NET_MAP_PACK_H
#define COMMON_NET_MAP_PACK_H

#include "common/map/tilemap.h"
#include "common/net/schema.h"

enum { MAP_PACK_SIZE_MAX = 256 << 20 };

typedef struct map_hash {
    uint8_t bytes[32];
} map_hash;

/* The sizes and the title, with which a pack starts. */
extern const schema map_header_schema;

/* The caller frees the result. */
bytes map_pack(const tilemap *map);
map_hash map_pack_hash(bytes packed);

/* Trusts nothing in `packed`. */
bool map_unpack(bytes packed, tilemap *map, problem *why);

#endif
