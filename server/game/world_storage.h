/* What is done to all of a world's state at once, driven by WORLD_STORAGE in world.h. */
#ifndef SERVER_GAME_WORLD_STORAGE_H
#define SERVER_GAME_WORLD_STORAGE_H

#include "server/game/world.h"

/* Allocates every row of WORLD_STORAGE, at the sizes that the world's `max_` members give. */
void world_storage_allocate(world *world);
void world_storage_free(world *world);

/* A world's whole state between two steps, to return to later. Only what is in use is kept, so an
 * image is much smaller than the pools. It holds no pointer, but is laid out as this build's
 * structs are. */
typedef LIST(uint8_t) world_image;

void world_image_take(world_image *image, const world *world);

/* `world` must have the same mode and capacities as the one that the image was taken of. It keeps
 * its own terrain, under the image's changed cells. Events are history and not state, so it has
 * none afterwards. */
void world_image_restore(const world_image *image, world *world);

#endif
