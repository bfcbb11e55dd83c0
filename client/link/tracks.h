/* Where each entity in view has recently been, so that it can be shown between snapshots. */
#ifndef CLIENT_LINK_TRACKS_H
#define CLIENT_LINK_TRACKS_H

#include "client/scene/point.h"
#include "common/net/snapshot_codec.h"

enum { TRACK_SAMPLES = 16 };

typedef struct track_sample {
    double tick;
    point position;
    float heading, orb_bearing;
} track_sample;

typedef struct track {
    entity_state state;
    int32_t listed; /* The tick of the last snapshot that held it. */
    int count;
    track_sample samples[TRACK_SAMPLES]; /* The newest first. */
} track;

/* All zero is empty. */
typedef struct tracks {
    track *items;
    int count, capacity;
    uint16_t of_slot[ENTITY_SLOTS_MAX]; /* A hint at the index, which may be out of date. */
} tracks;

/* `shown` is the tick that was last drawn. */
void tracks_update(tracks *all, const snapshot_news *latest, double shown);

/* `velocity` is in cells a second. Past the newest sample, it carries on for a moment. */
track_sample track_at(const track *trail, double tick, point *velocity);

track_sample track_sample_of(double tick, const pose *pose, const orb *companion);
/* Linear, so that one step joins the next evenly. `tick` may be after `to`. */
track_sample track_between(const track_sample *from, const track_sample *to, double tick,
                           point *velocity);

#endif
