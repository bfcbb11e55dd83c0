/* Goes round every character and enemy, a page to a snapshot, once for all spectators. */
#ifndef SERVER_SYNC_CENSUS_H
#define SERVER_SYNC_CENSUS_H

#include "common/net/blips.h"
#include "server/sync/panorama.h"

/* All zero is new. */
typedef struct census {
    int next_slot;
    coded_page page;
} census;

void census_turn_page(census *roll, const panorama *all);

/* Whether a spectator may have all of the match in full detail, and what everyone intends. */
bool census_is_small(const panorama *all);

#endif
