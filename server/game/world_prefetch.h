/* Cache hints, for a thread that steps more worlds in turn than the processor's cache holds. */
#ifndef SERVER_GAME_WORLD_PREFETCH_H
#define SERVER_GAME_WORLD_PREFETCH_H

#include "server/game/world.h"

/* These start to fetch what the next step will touch, and change nothing. The second reads what the
 * first fetches, so call it a while later. */
void world_prefetch_head(const world *world);
void world_prefetch(const world *world);

#endif
