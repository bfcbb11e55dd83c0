#include "client/link/known_shots.h"

enum {
    SHOTS_MAX = 1 << 13,
    REMEMBERED_TICKS = 30, /* After a flight, so that a repeat is known for one. */
    FRESH_TICKS = 12,      /* An older volley has flown into view, and was not fired in it. */
    LATE_TICKS_MAX = 16,   /* How much later than predicted the server may fire. */
};

static void plan_flight(known_shot *shot, const volley *volley, const tilemap *map) {
    shot->volley = *volley;
    shot->plan = flight_plan(volley, shot->index, map);
    shot->ends = volley->birth + shot->plan.life;
}

static bool is_long_over(const known_shot *shot, int32_t tick) {
    return shot->volley.birth + shot->plan.life + REMEMBERED_TICKS < tick;
}

static void stop(known_shot *shot, int32_t tick) {
    shot->stopped = true;
    shot->ends = int_min(shot->ends, tick);
}

/* A volley's bits do not say what stopped a shot. If a wall was due, that is the likelier. */
static void heed_stopped_bit(known_shot *shot, const volley *volley, int32_t tick) {
    if (volley->stopped >> shot->index & 1 && tick < shot->ends)
        stop(shot, tick);
}

/* The place of the first shot whose volley has this id or a higher one. */
static int seek(const known_shots *all, int32_t id) {
    int low = 0;
    for (int high = all->count; low < high;) {
        int middle = (low + high) / 2;
        if (all->items[middle].volley.id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void insert(known_shots *all, const known_shot *shot) {
    int place = seek(all, shot->volley.id + 1);
    LIST_RESERVE(*all, all->count + 1);
    memmove(all->items + place + 1, all->items + place,
            sizeof *shot * (size_t)(all->count++ - place));
    all->items[place] = *shot;
}

static known_shot take_out(known_shots *all, int place) {
    known_shot shot = all->items[place];
    memmove(all->items + place, all->items + place + 1,
            sizeof shot * (size_t)(--all->count - place));
    return shot;
}

static void add(known_shots *all, const volley *volley, const tilemap *map, int32_t tick,
                double seen_at) {
    for (int i = 0; i < volley->count && all->count < SHOTS_MAX; i++) {
        known_shot shot = {.index = i, .serial = ++all->serials, .seen_at = seen_at};
        plan_flight(&shot, volley, map);
        heed_stopped_bit(&shot, volley, tick);
        if (!is_long_over(&shot, tick))
            insert(all, &shot);
    }
}

void known_shots_predict(known_shots *all, const volley *volley, const tilemap *map) {
    add(all, volley, map, volley->birth, 0);
}

static bool was_predicted_as(const volley *guess, const volley *volley) {
    return guess->owner == volley->owner && guess->number == volley->number &&
           volley->kind != SHOT_RAPID && volley->count == 1 &&
           int_abs(guess->birth - volley->birth) <= LATE_TICKS_MAX;
}

static bool confirm_prediction(known_shots *all, const volley *volley, const tilemap *map,
                               int32_t tick) {
    for (int i = 0; i < all->count && all->items[i].volley.id == 0; i++) {
        if (!was_predicted_as(&all->items[i].volley, volley))
            continue;
        known_shot shot = take_out(all, i);
        plan_flight(&shot, volley, map);
        heed_stopped_bit(&shot, volley, tick);
        insert(all, &shot);
        return true;
    }
    return false;
}

bool known_shots_learn(known_shots *all, const volley *volley, const tilemap *map, int32_t tick,
                       double present) {
    bool known = false;
    for (int i = seek(all, volley->id); i < all->count && all->items[i].volley.id == volley->id;
         i++) {
        known = true;
        heed_stopped_bit(&all->items[i], volley, tick);
    }
    if (known || confirm_prediction(all, volley, map, tick) || volley->birth > tick)
        return false;
    bool fresh = tick - volley->birth <= FRESH_TICKS;
    add(all, volley, map, tick, fresh ? present : 0);
    return fresh;
}

void known_shots_stop(known_shots *all, const event *event) {
    for (int i = seek(all, event->volley);
         i < all->count && all->items[i].volley.id == event->volley; i++)
        if (all->items[i].index == event->shot)
            stop(&all->items[i], event->tick);
}

void known_shots_forget(known_shots *all, const snapshot_news *latest) {
    int32_t tick = latest->frame->tick;
    for (int i = seek(all, 1) - 1; i >= 0 && !latest->partial; i--)
        if (tick > all->items[i].volley.birth + LATE_TICKS_MAX)
            take_out(all, i);
    if (tick - all->swept_at < REMEMBERED_TICKS)
        return;
    all->swept_at = tick;
    int kept = 0;
    for (int i = 0; i < all->count; i++)
        if (!is_long_over(&all->items[i], tick))
            all->items[kept++] = all->items[i];
    all->count = kept;
}
