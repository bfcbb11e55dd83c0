/* Gets one client its map: from another that shares its store, from the disk, or from the server.
 */
#ifndef CLIENT_LINK_MAP_FETCH_H
#define CLIENT_LINK_MAP_FETCH_H

#include "client/link/connection.h"

/* Set `store`, and leave the rest zero. */
typedef struct map_fetch {
    terrain_store *store;
    stored_terrain *map; /* NULL before the first welcome. */
    int32_t first_tick;
    double asked_at;
} map_fetch;

/* Lets go of the last map, unless this match is on it too. */
void map_fetch_begin(map_fetch *self, const message_welcome *welcome, double now);
void map_fetch_free(map_fetch *self);

/* These are false if the server is at fault. Call the first in each update until it is here. */
bool map_fetch_pursue(map_fetch *self, connection *connection, problem *why);
bool map_fetch_take(map_fetch *self, const message *chunk, connection *connection, problem *why);

/* For a connection that is lost. What has arrived is kept, and another may go on from there. */
void map_fetch_suspend(map_fetch *self);

#endif
