/* The maps that a client holds or is fetching. Clients that share a store fetch each map once. */
#ifndef CLIENT_LINK_TERRAIN_STORE_H
#define CLIENT_LINK_TERRAIN_STORE_H

#include "common/map/terrain.h"
#include "common/net/message.h"

typedef struct stored_terrain {
    map_hash hash;
    int32_t size;         /* When packed. */
    LIST(uint8_t) packed; /* The parts so far. */
    const void *fetcher;  /* The one holder that is fetching it, or NULL. */
    terrain *terrain;     /* NULL until all of it has arrived. */
    int holders;
    struct stored_terrain *next;
} stored_terrain;

/* All zero is empty, and so it is again when every holder has let go. */
typedef struct terrain_store {
    stored_terrain *first;
} terrain_store;

stored_terrain *terrain_store_hold(terrain_store *store, const message_welcome *welcome);
/* `entry` may be NULL. If `holder` was fetching it, another can take over. */
void terrain_store_release(terrain_store *store, stored_terrain *entry, const void *holder);

/* Adds the next MESSAGE_CHUNK. */
bool terrain_store_append(stored_terrain *entry, const message *chunk, problem *why);
/* Ends the fetching. The caller frees the result. */
bytes terrain_store_take_parts(stored_terrain *entry);

/* Sets `ground`, if this is the map that was announced and it makes sense. */
bool terrain_store_unpack(stored_terrain *entry, bytes packed, problem *why);

#endif
