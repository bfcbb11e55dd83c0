/* What a spectator knows of everyone from their blips: where each was last, and how it moved. Times
 * are in ticks. */
#ifndef CLIENT_LINK_BLIP_TRACKS_H
#define CLIENT_LINK_BLIP_TRACKS_H

#include "client/scene/point.h"
#include "common/net/blips.h"

typedef struct blip_track {
    blip latest; /* Its id is 0 if there is none. */
    int32_t tick, expires;
    point from; /* Where it was shown at `tick`. It takes `interval` to reach the latest place. */
    int32_t interval;
} blip_track;

/* By entity slot. All zero is empty. */
typedef LIST(blip_track) blip_tracks;

void blip_tracks_note(blip_tracks *all, int entity_slots, const blip_page *page, int32_t tick);
void blip_tracks_forget(blip_tracks *all, entity_id id);
/* NULL if it has not been heard of lately. */
const blip_track *blip_tracks_find(const blip_tracks *all, entity_id id, double now);
/* The velocity is in cells a second. */
point blip_track_position(const blip_track *seen, double now, point *velocity);

#endif
