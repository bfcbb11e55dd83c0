/* A world's whole state between two steps, to return to later. Only what is in use is kept, so an
 * image is much smaller than the pools. It is for this process alone. */
#ifndef SERVER_GAME_WORLD_IMAGE_H
#define SERVER_GAME_WORLD_IMAGE_H

#include "server/game/world.h"

typedef LIST(uint8_t) world_image;

void world_image_take(world_image *image, const world *world);

/* `world` must have room for as many characters and shots, on a map of the same size and spots. It
 * keeps its own `ground`. Events are history and not state, so it then has none. */
void world_image_restore(const world_image *image, world *world);

#endif
