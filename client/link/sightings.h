/* What a spectator knows of everyone from their blips: where each was last, and how it moved. Times
 * are in ticks. */
#ifndef CLIENT_LINK_SIGHTINGS_H
#define CLIENT_LINK_SIGHTINGS_H

#include "client/link/point.h"
#include "common/net/blips.h"

typedef struct sighting {
    blip latest; /* Its id is 0 if there is none. */
    int32_t tick, expires;
    point from; /* Where it was shown at `tick`. It takes `interval` to reach the latest place. */
    int32_t interval;
} sighting;

/* By entity slot. All zero is empty. */
typedef LIST(sighting) sightings;

void sightings_note(sightings *all, int entity_slots, const blip_page *page, int32_t tick);
void sightings_forget(sightings *all, entity_id id);
/* NULL if it has not been heard of lately. */
const sighting *sightings_find(const sightings *all, entity_id id, double now);
/* The velocity is in cells a second. */
point sighting_position(const sighting *seen, double now, point *velocity);

#endif
