/* Gets one client its map: from another that shares its store, from the disk, or from the server.
 */
#ifndef CLIENT_LINK_MAP_DOWNLOAD_H
#define CLIENT_LINK_MAP_DOWNLOAD_H

#include "client/link/connection.h"

/* Set `store`, and leave the rest zero. */
typedef struct map_download {
    map_store *store;
    stored_map *map; /* NULL before the first welcome. */
    int32_t first_tick;
    double asked_at;
} map_download;

/* Lets go of the last map, unless this match is on it too. */
void map_download_begin(map_download *self, const message_welcome *welcome, double now);
void map_download_free(map_download *self);

/* These are false if the server is at fault. Call the first in each update until it is here. */
bool map_download_pursue(map_download *self, connection *connection, problem *why);
bool map_download_take(map_download *self, const message *chunk, connection *connection,
                       problem *why);

/* For a connection that is lost. What has arrived is kept, and another may go on from there. */
void map_download_suspend(map_download *self);

#endif
