/* The maps that a client holds or is fetching. Clients that share a store fetch each map once. */
#ifndef CLIENT_MAPS_MAP_STORE_H
#define CLIENT_MAPS_MAP_STORE_H

#include "common/map/terrain.h"
#include "common/net/message.h"

typedef struct stored_map {
    map_hash hash;
    int32_t size;         /* When packed. */
    LIST(uint8_t) packed; /* The parts so far. */
    const void *fetcher;  /* The one holder that is fetching it, or NULL. */
    terrain *terrain;     /* NULL until all of it has arrived. */
    int holders;
    struct stored_map *next;
} stored_map;

/* All zero is empty, and so it is again when every holder has let go. */
typedef struct map_store {
    stored_map *first;
} map_store;

stored_map *map_store_hold(map_store *store, const message_welcome *welcome);
/* `entry` may be NULL. If `holder` was fetching it, another can take over. */
void map_store_release(map_store *store, stored_map *entry, const void *holder);

/* Adds the next MESSAGE_CHUNK. */
bool map_store_append(stored_map *entry, const message *chunk, problem *why);
/* Ends the fetching. The caller frees the result. */
bytes map_store_take_parts(stored_map *entry);

/* Sets `ground`, if this is the map that was announced and it makes sense. */
bool map_store_unpack(stored_map *entry, bytes packed, problem *why);

#endif
