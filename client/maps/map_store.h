/* The maps that a process holds in memory or is downloading. Clients that share a store download
 * and hold each map once, which matters with a thousand bots. */
#ifndef CLIENT_MAPS_MAP_STORE_H
#define CLIENT_MAPS_MAP_STORE_H

#include "common/map/path.h"
#include "common/net/message.h"

typedef struct stored_map {
    map_hash hash;
    int32_t size;           /* This is the size of the packed map, in bytes. */
    LIST(uint8_t) packed;   /* The chunks that have arrived so far. */
    const void *downloader; /* The one user that is downloading it, or NULL. */
    terrain *terrain;       /* It is NULL until the whole map has arrived. */
    path_finder finder;     /* Its users share this too, because it is as large as the terrain. */
    int references;
    struct stored_map *next;
} stored_map;

/* A zeroed store is empty. It needs no freeing once every map has been released. */
typedef struct map_store {
    stored_map *first;
} map_store;

/* Returns the entry for the map that `welcome` announces, which it adds if there is none. */
stored_map *map_store_acquire(map_store *store, const message_welcome *welcome);
/* `entry` may be NULL. If `user` was downloading the map, another user can take over. */
void map_store_release(map_store *store, stored_map *entry, const void *user);

/* Adds the next MESSAGE_CHUNK, and refuses one that is out of place. */
bool map_store_append(stored_map *entry, const message *chunk, problem *why);
/* Ends the download, and returns what has arrived for the caller to free. */
bytes map_store_take_chunks(stored_map *entry);
/* Sets the entry's `terrain`, if `packed` is a valid map with the hash that was announced. */
bool map_store_unpack(stored_map *entry, bytes packed, problem *why);

#endif
