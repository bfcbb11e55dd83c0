#include "client/link/blip_tracks.h"

enum { BLIPS_MISSED_MAX = 5, WALK_CELLS_MAX = 12 };

static point position_of(const blip *blip) {
    return point_of(
        (vec2){blip->x * BLIP_STEP + BLIP_STEP / 2, blip->y * BLIP_STEP + BLIP_STEP / 2});
}

static blip_track *slot_of(const blip_tracks *tracks, entity_id id) {
    return &tracks->items[id & (tracks->count - 1)];
}

const blip_track *blip_tracks_find(const blip_tracks *tracks, entity_id id, double now) {
    const blip_track *track = id && tracks->count ? slot_of(tracks, id) : NULL;
    return track && track->latest.id == id && now < track->expires ? track : NULL;
}

point blip_track_position(const blip_track *track, double now, point *velocity) {
    point to = position_of(&track->latest);
    *velocity = point_scale(point_sub(to, track->from), (float)TICK_HZ / (float)track->interval);
    return point_lerp(track->from, to,
                      (float)fmin(fmax((now - track->tick) / track->interval, 0), 1));
}

static void update_track(blip_tracks *tracks, const blip *blip, int32_t tick, int32_t interval) {
    const blip_track *known = blip_tracks_find(tracks, blip->id, tick);
    point velocity, to = position_of(blip);
    point from =
        known && known->latest.health > 0 ? blip_track_position(known, tick, &velocity) : to;
    *slot_of(tracks, blip->id) =
        (blip_track){*blip, tick, tick + BLIPS_MISSED_MAX * interval,
                     point_distance(from, to) < WALK_CELLS_MAX ? from : to, interval};
}

void blip_tracks_update(blip_tracks *tracks, int entity_slots, const blip_page *page,
                        int32_t tick) {
    if (page->count > 0 && tracks->count == 0)
        *tracks = (blip_tracks){NEW_ARRAY(blip_track, entity_slots), entity_slots, entity_slots};
    for (int i = 0; i < page->count; i++)
        update_track(tracks, &page->items[i], tick, int_max(page->pages, 1) * TICKS_PER_SNAPSHOT);
}

void blip_tracks_remove(blip_tracks *tracks, entity_id id) {
    if (blip_tracks_find(tracks, id, 0))
        *slot_of(tracks, id) = (blip_track){0};
}
