#include "client/link/blip_tracks.h"

enum { ROUNDS_MISSED_MAX = 5, WALK_CELLS_MAX = 12 };

static point place_of(const blip *word) {
    return point_of(
        (vec2){word->x * BLIP_STEP + BLIP_STEP / 2, word->y * BLIP_STEP + BLIP_STEP / 2});
}

static blip_track *slot_of(const blip_tracks *all, entity_id id) {
    return &all->items[id & (all->count - 1)];
}

const blip_track *blip_tracks_find(const blip_tracks *all, entity_id id, double now) {
    const blip_track *seen = id && all->count ? slot_of(all, id) : NULL;
    return seen && seen->latest.id == id && now < seen->expires ? seen : NULL;
}

point blip_track_position(const blip_track *seen, double now, point *velocity) {
    point to = place_of(&seen->latest);
    *velocity = point_scale(point_sub(to, seen->from), (float)TICK_HZ / (float)seen->interval);
    return point_lerp(seen->from, to, (float)fmin(fmax((now - seen->tick) / seen->interval, 0), 1));
}

static void note(blip_tracks *all, const blip *word, int32_t tick, int32_t round_ticks) {
    const blip_track *known = blip_tracks_find(all, word->id, tick);
    point velocity, to = place_of(word);
    point from =
        known && known->latest.health > 0 ? blip_track_position(known, tick, &velocity) : to;
    *slot_of(all, word->id) =
        (blip_track){*word, tick, tick + ROUNDS_MISSED_MAX * round_ticks,
                     point_distance(from, to) < WALK_CELLS_MAX ? from : to, round_ticks};
}

void blip_tracks_note(blip_tracks *all, int entity_slots, const blip_page *page, int32_t tick) {
    if (page->count > 0 && all->count == 0)
        *all = (blip_tracks){NEW_ARRAY(blip_track, entity_slots), entity_slots, entity_slots};
    for (int i = 0; i < page->count; i++)
        note(all, &page->items[i], tick, int_max(page->pages, 1) * TICKS_PER_SNAPSHOT);
}

void blip_tracks_forget(blip_tracks *all, entity_id id) {
    if (blip_tracks_find(all, id, 0))
        *slot_of(all, id) = (blip_track){0};
}
