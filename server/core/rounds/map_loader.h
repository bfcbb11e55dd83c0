/* Loads rotations, and frees the maps that nobody holds any more, on a thread of its own: either
 * takes far longer than a tick if a map is large. It holds every map that it has handed out, so
 * that one which is asked for again is shared, and so that the last to let go is never a tick. */
#ifndef SERVER_CORE_ROUNDS_MAP_LOADER_H
#define SERVER_CORE_ROUNDS_MAP_LOADER_H

#include "server/core/rounds/rotation.h"

typedef struct map_loader map_loader;

/* It looks after the maps of `first` too. */
map_loader *map_loader_create(const rotation *first);
/* Waits for the map that is being loaded, and drops those that were to follow. Does nothing with
 * NULL. */
void map_loader_destroy(map_loader *loader);

/* Begins to load the rotation of these settings or, unless `round` is NULL, only the round that
 * "MAP" or "MAP:MODE" names. The last result must have been taken. */
void map_loader_begin(map_loader *loader, const server_config *config, const char *round);
/* The settings that it was last given. */
const server_config *map_loader_config(const map_loader *loader);
/* Whether the result was ready within this many seconds, which may be 0. */
bool map_loader_wait(map_loader *loader, double seconds);
/* Waits until it is ready, or until `should_stop`, which may be NULL, is true. */
bool map_loader_await(map_loader *loader, bool (*should_stop)(void));
/* Hands over the result, which must be ready. */
bool map_loader_take(map_loader *loader, rotation *loaded, problem *why);

/* Call often. Has the maps freed that it alone still holds. */
void map_loader_sweep(map_loader *loader);

#endif
