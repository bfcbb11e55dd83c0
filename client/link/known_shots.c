#include "client/link/known_shots.h"

enum {
    SHOTS_MAX = 1 << 15,
    REMEMBERED_TICKS = 30, /* After a flight, so that a repeat is known for one. */
    FRESH_TICKS = 12,      /* An older volley has flown into view, and was not fired in it. */
    LATE_TICKS_MAX = 16,   /* How much later than predicted the server may fire. */
};

static void plan_flight(known_shot *shot, const volley *fired, const tilemap *map) {
    shot->fired = *fired;
    shot->plan = flight_plan(fired, shot->index, map);
    shot->ends = fired->birth + shot->plan.life;
}

static bool is_long_over(const known_shot *shot, int32_t tick) {
    return shot->fired.birth + shot->plan.life + REMEMBERED_TICKS < tick;
}

static void stop(known_shot *shot, int32_t tick) {
    shot->stopped = true;
    shot->ends = int_min(shot->ends, tick);
}

/* A volley's bits do not say what stopped a shot. If a wall was due, that is the likelier. */
static void heed_stopped_bit(known_shot *shot, const volley *fired, int32_t tick) {
    if (fired->stopped >> shot->index & 1 && tick < shot->ends)
        stop(shot, tick);
}

static void add(known_shots *all, const volley *fired, const tilemap *map, int32_t tick,
                double seen_at) {
    for (int i = 0; i < fired->count && all->count < SHOTS_MAX; i++) {
        known_shot shot = {.index = i, .serial = ++all->serials, .seen_at = seen_at};
        plan_flight(&shot, fired, map);
        heed_stopped_bit(&shot, fired, tick);
        if (!is_long_over(&shot, tick))
            LIST_PUSH(*all, shot);
    }
}

void known_shots_predict(known_shots *all, const volley *fired, const tilemap *map) {
    add(all, fired, map, fired->birth, 0);
}

static bool was_predicted_as(const volley *guess, const volley *fired) {
    return guess->id == 0 && guess->owner == fired->owner && guess->number == fired->number &&
           fired->kind != SHOT_RAPID && fired->count == 1 &&
           int_abs(guess->birth - fired->birth) <= LATE_TICKS_MAX;
}

bool known_shots_learn(known_shots *all, const volley *fired, const tilemap *map, int32_t tick,
                       double present) {
    bool known = false;
    for (int i = 0; i < all->count; i++) {
        known_shot *shot = &all->items[i];
        if (!known && was_predicted_as(&shot->fired, fired))
            plan_flight(shot, fired, map);
        if (shot->fired.id != fired->id)
            continue;
        known = true;
        heed_stopped_bit(shot, fired, tick);
    }
    if (known || fired->birth > tick)
        return false;
    bool fresh = tick - fired->birth <= FRESH_TICKS;
    add(all, fired, map, tick, fresh ? present : 0);
    return fresh;
}

void known_shots_stop(known_shots *all, const event *happened) {
    for (int i = 0; i < all->count; i++)
        if (all->items[i].fired.id == happened->volley && all->items[i].index == happened->shot)
            stop(&all->items[i], happened->tick);
}

void known_shots_forget(known_shots *all, const snapshot_news *latest) {
    int32_t tick = latest->frame->tick;
    int kept = 0;
    for (int i = 0; i < all->count; i++) {
        const known_shot *shot = &all->items[i];
        bool never_fired =
            shot->fired.id == 0 && !latest->partial && tick > shot->fired.birth + LATE_TICKS_MAX;
        if (!never_fired && !is_long_over(shot, tick))
            all->items[kept++] = *shot;
    }
    all->count = kept;
}
