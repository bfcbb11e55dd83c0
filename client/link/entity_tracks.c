#include "client/link/entity_tracks.h"

#include <string.h>

enum {
    GRACE_TICKS = 12, /* An entity that is missing from a full snapshot may just not have fitted. */
    TRACKS_MAX = 4 * SNAPSHOT_ENTITIES_MAX,
};

pose_sample entity_track_sample(const entity_track *track, double tick, point *velocity) {
    if (track->count == 1) {
        *velocity = point_scale(point_of(track->state.pose.velocity), TICK_HZ);
        pose_sample only = track->samples[0];
        only.tick = tick;
        return only;
    }
    int before = 1;
    while (before + 1 < track->count && track->samples[before].tick > tick)
        before++;
    return pose_sample_between(&track->samples[before], &track->samples[before - 1], tick,
                               velocity);
}

static void push(entity_track *track, pose_sample sample) {
    track->count = int_min(track->count + 1, TRACK_SAMPLES);
    memmove(track->samples + 1, track->samples, (size_t)(track->count - 1) * sizeof sample);
    track->samples[0] = sample;
}

static void extend(entity_track *track, const entity_state *entity, int32_t tick, double shown) {
    if (entity->spawn_count != track->state.spawn_count)
        track->count = 0;
    /* If it was being extrapolated, it goes on from where it was shown, so that it does not jump.
     */
    if (track->count > 0 && shown > track->samples[0].tick) {
        point velocity;
        pose_sample extrapolated = entity_track_sample(track, shown, &velocity);
        extrapolated.tick = fmin(shown, tick - 0.5);
        push(track, extrapolated);
    }
    track->state = *entity;
    push(track, pose_sample_of(tick, &entity->pose, &entity->orb));
}

static uint16_t *hint_for(entity_tracks *tracks, entity_id id) {
    return &tracks->index_of_slot[id % ENTITY_SLOTS_MAX];
}

static entity_track *find_or_add(entity_tracks *tracks, entity_id id) {
    uint16_t *hint = hint_for(tracks, id);
    if (*hint < tracks->count && tracks->items[*hint].state.id == id)
        return &tracks->items[*hint];
    *hint = (uint16_t)tracks->count;
    LIST_PUSH(*tracks, (entity_track){.state.id = id});
    return &tracks->items[*hint];
}

void entity_tracks_update(entity_tracks *tracks, const parsed_snapshot *latest, double shown) {
    const snapshot *snapshot = latest->frame;
    for (int i = 0; i < snapshot->entities.count; i++) {
        entity_track *track = find_or_add(tracks, snapshot->entities.items[i].id);
        if (track->last_tick != snapshot->tick && (track->count == 0 || !latest->stale[i]))
            extend(track, &snapshot->entities.items[i], snapshot->tick, shown);
        track->last_tick = snapshot->tick;
    }
    int32_t grace = latest->partial && tracks->count <= TRACKS_MAX ? GRACE_TICKS : 0;
    int kept = 0;
    for (int i = 0; i < tracks->count; i++) {
        if (tracks->items[i].last_tick + grace < snapshot->tick)
            continue;
        *hint_for(tracks, tracks->items[i].state.id) = (uint16_t)kept;
        tracks->items[kept++] = tracks->items[i];
    }
    tracks->count = kept;
}
