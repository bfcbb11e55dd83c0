/* The recent poses of each entity in view, from which it is interpolated between snapshots. */
#ifndef CLIENT_LINK_ENTITY_TRACKS_H
#define CLIENT_LINK_ENTITY_TRACKS_H

#include "client/scene/pose_sample.h"
#include "common/net/snapshot_codec.h"

enum { TRACK_SAMPLES = 16 };

typedef struct entity_track {
    entity_state state;
    int32_t last_tick; /* The tick of the last snapshot that held the entity. */
    int count;
    pose_sample samples[TRACK_SAMPLES]; /* The newest comes first. */
} entity_track;

/* A zeroed list is empty. */
typedef struct entity_tracks {
    entity_track *items;
    int count, capacity;
    /* An index into `items` for each entity slot. It may be out of date, so check the id there. */
    uint16_t index_of_slot[ENTITY_SLOTS_MAX];
} entity_tracks;

/* `shown` is the tick that was last drawn. */
void entity_tracks_update(entity_tracks *tracks, const parsed_snapshot *latest, double shown);
/* Past the newest sample, it extrapolates for a moment. `velocity` is in cells a second. */
pose_sample entity_track_sample(const entity_track *track, double tick, point *velocity);

#endif
