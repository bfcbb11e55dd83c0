/* Gets the map for one client: from another client that shares its store, from the cache on disk,
 * or else from the server, chunk by chunk. Times are in seconds. */
#ifndef CLIENT_MAPS_MAP_DOWNLOAD_H
#define CLIENT_MAPS_MAP_DOWNLOAD_H

#include "client/maps/map_store.h"

/* Set the first four members, and leave the rest zero. */
typedef struct map_download {
    map_store *store;
    const char *cache_folder; /* With "", maps are not cached on disk. */
    void (*send)(void *context, const message *request);
    void *context;

    stored_map *map;    /* It is NULL before the first welcome. */
    int32_t first_tick; /* It identifies the match in requests and chunks. */
    double requested_at;
} map_download;

/* Releases the previous map, unless the new match is played on it too. */
void map_download_begin(map_download *download, const message_welcome *welcome, double now);
void map_download_free(map_download *download);

/* Call it in each update until `map->terrain` is set. It fails if the server has stopped sending.
 */
bool map_download_update(map_download *download, double now, problem *why);

typedef enum chunk_result {
    CHUNK_ACCEPTED,
    CHUNK_IGNORED, /* It was already on its way when the match changed. */
    CHUNK_INVALID  /* The server is at fault, and `why` says how. */
} chunk_result;
chunk_result map_download_receive(map_download *download, const message *chunk, double now,
                                  problem *why);

/* Call it when the connection is lost. What has arrived is kept, so that this client or another can
 * go on from there. */
void map_download_suspend(map_download *download);

#endif
