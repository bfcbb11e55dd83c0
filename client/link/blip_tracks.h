/* A spectator is sent a rough position, called a blip, for everyone on the map, a page at a time.
 * This moves each smoothly from one blip to the next. Times are in ticks. */
#ifndef CLIENT_LINK_BLIP_TRACKS_H
#define CLIENT_LINK_BLIP_TRACKS_H

#include "client/scene/point.h"
#include "common/net/blips.h"

typedef struct blip_track {
    blip latest; /* Its id is 0 if the track is unused. */
    int32_t tick, expires;
    point from;       /* Where the entity was shown at `tick`. */
    int32_t interval; /* How long it takes to move from there to `latest`. */
} blip_track;

/* It is indexed by entity slot. A zeroed list is empty. */
typedef LIST(blip_track) blip_tracks;

void blip_tracks_update(blip_tracks *tracks, int entity_slots, const blip_page *page, int32_t tick);
void blip_tracks_remove(blip_tracks *tracks, entity_id id);
/* Returns NULL if no blip has come for that id lately. */
const blip_track *blip_tracks_find(const blip_tracks *tracks, entity_id id, double now);
/* The velocity is in cells a second. */
point blip_track_position(const blip_track *track, double now, point *velocity);

#endif
