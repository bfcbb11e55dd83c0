/* Pictures of a training world, drawn on the CPU with the game's tiles and sprites. */
#ifndef SERVER_ENV_RENDERER_H
#define SERVER_ENV_RENDERER_H

#include "server/game/world.h"

typedef struct env_renderer env_renderer;

/* `map` has the tiles, which a world's own terrain lacks. It must outlive the renderer. */
env_renderer *env_renderer_create(const tilemap *map);
void env_renderer_destroy(env_renderer *renderer);

/* Draws what `viewer` sees or, if that is NULL, the whole map, with three bytes to a pixel. */
void env_renderer_draw(env_renderer *renderer, const world *world, const entity *viewer,
                       uint8_t *rgb, int width, int height);

#endif
