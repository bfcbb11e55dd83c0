#include "client/link/tracks.h"

#include <string.h>

#include "client/scene/animator.h"

enum {
    CARRY_ON_TICKS = 4,
    GRACE_TICKS = 12, /* In a snapshot that was full, what is missing may only not have fitted. */
    TRACKS_MAX = 4 * SNAPSHOT_ENTITIES_MAX,
};

track_sample track_sample_of(double tick, const pose *pose, const orb *companion) {
    return (track_sample){tick, point_of(pose->position), radians_of(pose->heading),
                          radians_of(companion->bearing)};
}

static float turn_between(float from, float to, float weight) {
    return from + remainderf(to - from, TURN) * weight;
}

track_sample track_between(const track_sample *from, const track_sample *to, double tick,
                           point *velocity) {
    animator step = {EASE_LINEAR, .start = from->tick, .duration = to->tick - from->tick};
    float weight = animator_weight(&step, tick);
    point pace = point_scale(point_sub(to->position, from->position), (float)(1 / step.duration));
    float beyond = (float)fmin(fmax(tick - to->tick, 0), CARRY_ON_TICKS);
    *velocity = point_scale(pace, TICK_HZ);
    return (track_sample){
        tick,
        point_add(point_lerp(from->position, to->position, weight), point_scale(pace, beyond)),
        turn_between(from->heading, to->heading, weight),
        turn_between(from->orb_bearing, to->orb_bearing, weight)};
}

track_sample track_at(const track *trail, double tick, point *velocity) {
    if (trail->count == 1) {
        *velocity = point_scale(point_of(trail->state.pose.velocity), TICK_HZ);
        track_sample only = trail->samples[0];
        only.tick = tick;
        return only;
    }
    int before = 1;
    while (before + 1 < trail->count && trail->samples[before].tick > tick)
        before++;
    return track_between(&trail->samples[before], &trail->samples[before - 1], tick, velocity);
}

static void push(track *trail, track_sample sample) {
    trail->count = int_min(trail->count + 1, TRACK_SAMPLES);
    memmove(trail->samples + 1, trail->samples, (size_t)(trail->count - 1) * sizeof sample);
    trail->samples[0] = sample;
}

static void extend(track *trail, const entity_state *entity, int32_t tick, double shown) {
    if (entity->lives != trail->state.lives)
        trail->count = 0;
    /* If its samples had run out, it goes on from where it was shown, and does not jump. */
    if (trail->count > 0 && shown > trail->samples[0].tick) {
        point velocity;
        track_sample guessed = track_at(trail, shown, &velocity);
        guessed.tick = fmin(shown, tick - 0.5);
        push(trail, guessed);
    }
    trail->state = *entity;
    push(trail, track_sample_of(tick, &entity->pose, &entity->orb));
}

static uint16_t *hint_for(tracks *all, entity_id id) {
    return &all->of_slot[id % ENTITY_SLOTS_MAX];
}

static track *find_or_add(tracks *all, entity_id id) {
    uint16_t *hint = hint_for(all, id);
    if (*hint < all->count && all->items[*hint].state.id == id)
        return &all->items[*hint];
    *hint = (uint16_t)all->count;
    LIST_PUSH(*all, (track){.state.id = id});
    return &all->items[*hint];
}

void tracks_update(tracks *all, const snapshot_news *latest, double shown) {
    const snapshot *frame = latest->frame;
    for (int i = 0; i < frame->entities.count; i++) {
        track *trail = find_or_add(all, frame->entities.items[i].id);
        if (trail->listed != frame->tick && (trail->count == 0 || !latest->stale[i]))
            extend(trail, &frame->entities.items[i], frame->tick, shown);
        trail->listed = frame->tick;
    }
    int32_t grace = latest->partial && all->count <= TRACKS_MAX ? GRACE_TICKS : 0;
    int kept = 0;
    for (int i = 0; i < all->count; i++) {
        if (all->items[i].listed + grace < frame->tick)
            continue;
        *hint_for(all, all->items[i].state.id) = (uint16_t)kept;
        all->items[kept++] = all->items[i];
    }
    all->count = kept;
}
