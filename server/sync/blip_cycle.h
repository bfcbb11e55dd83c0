/* The spectators' minimap. Each snapshot has one page of coarse positions, called blips, and the
 * pages cycle through every character and enemy. Each page is coded once for all spectators. */
#ifndef SERVER_SYNC_BLIP_CYCLE_H
#define SERVER_SYNC_BLIP_CYCLE_H

#include "common/net/blips.h"
#include "server/sync/world_index.h"

/* All zero is a new cycle. */
typedef struct blip_cycle {
    int next_slot;
    coded_page page;
} blip_cycle;

void blip_cycle_next_page(blip_cycle *cycle, const world_index *index);

/* Whether a spectator may have all of the match in full detail, and what everyone intends. */
bool blip_cycle_is_small(const world_index *index);

#endif
