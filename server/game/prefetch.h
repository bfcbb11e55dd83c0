/* For stepping more worlds in turn than the processor's cache holds. */
#ifndef SERVER_GAME_PREFETCH_H
#define SERVER_GAME_PREFETCH_H

#include "server/game/world.h"

/* Starts to fetch what the next step will touch. It changes nothing. */
void world_prefetch(const world *game);

#endif
