#include "client/link/known_shots.h"

#include "common/game/visibility.h"

enum {
    SHOTS_MAX = 1 << 13,
    REMEMBERED_TICKS = 30, /* A finished shot is kept, so that a resend is recognised. */
    FRESH_TICKS = 12,      /* An older volley was fired out of view, and has flown in. */
    LATE_TICKS_MAX = 16,   /* How much later than predicted the server may fire. */
};

static void plan_flight(known_shot *shot, const volley *volley, const tilemap *map) {
    shot->volley = *volley;
    shot->plan = flight_plan(volley, shot->index, map);
    shot->ends = volley->birth + shot->plan.life;
}

static bool has_expired(const known_shot *shot, int32_t tick) {
    return shot->volley.birth + shot->plan.life + REMEMBERED_TICKS < tick;
}

static void stop(known_shot *shot, int32_t tick) {
    shot->stopped = true;
    shot->ends = int_min(shot->ends, tick);
}

/* A volley's `stopped` bits do not say what stopped a shot. If it was due to have ended by now, a
 * wall is likelier than a target. */
static void apply_stopped_bit(known_shot *shot, const volley *volley, int32_t tick) {
    if (volley->stopped >> shot->index & 1 && tick < shot->ends)
        stop(shot, tick);
}

/* Returns the index of the first shot whose volley has this id or a higher one. */
static int lower_bound(const known_shots *shots, int32_t id) {
    int low = 0;
    for (int high = shots->count; low < high;) {
        int middle = (low + high) / 2;
        if (shots->items[middle].volley.id < id)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

static void insert(known_shots *shots, const known_shot *shot) {
    int index = lower_bound(shots, shot->volley.id + 1);
    LIST_RESERVE(*shots, shots->count + 1);
    memmove(shots->items + index + 1, shots->items + index,
            sizeof *shot * (size_t)(shots->count++ - index));
    shots->items[index] = *shot;
}

static known_shot remove_at(known_shots *shots, int index) {
    known_shot shot = shots->items[index];
    memmove(shots->items + index, shots->items + index + 1,
            sizeof shot * (size_t)(--shots->count - index));
    return shot;
}

static void add(known_shots *shots, const volley *volley, const tilemap *map, int32_t tick,
                double seen_at) {
    for (int i = 0; i < volley->count && shots->count < SHOTS_MAX; i++) {
        known_shot shot = {
            .index = i, .sent_at = tick, .serial = ++shots->last_serial, .seen_at = seen_at};
        plan_flight(&shot, volley, map);
        apply_stopped_bit(&shot, volley, tick);
        if (!has_expired(&shot, tick))
            insert(shots, &shot);
    }
}

void known_shots_predict(known_shots *shots, const volley *volley, const tilemap *map) {
    add(shots, volley, map, volley->birth, 0);
}

static bool was_predicted_as(const volley *predicted, const volley *volley) {
    return predicted->owner == volley->owner && predicted->number == volley->number &&
           volley->kind != SHOT_RAPID && volley->kind != SHOT_FLAME &&
           int_abs(predicted->birth - volley->birth) <= LATE_TICKS_MAX;
}

static bool confirm_prediction(known_shots *shots, const volley *volley, const tilemap *map,
                               int32_t tick) {
    bool confirmed = false;
    for (int i = 0; i < shots->count && shots->items[i].volley.id == 0;) {
        if (!was_predicted_as(&shots->items[i].volley, volley)) {
            i++;
            continue;
        }
        known_shot shot = remove_at(shots, i);
        if (shot.volley.count != volley->count) /* The server fired the other trigger's shot. */
            continue;
        shot.sent_at = tick;
        plan_flight(&shot, volley, map);
        apply_stopped_bit(&shot, volley, tick);
        insert(shots, &shot);
        confirmed = true;
    }
    return confirmed;
}

bool known_shots_receive(known_shots *shots, const volley *volley, const tilemap *map, int32_t tick,
                         double present) {
    bool known = false;
    for (int i = lower_bound(shots, volley->id);
         i < shots->count && shots->items[i].volley.id == volley->id; i++) {
        known = true;
        shots->items[i].sent_at = tick;
        apply_stopped_bit(&shots->items[i], volley, tick);
    }
    if (known || confirm_prediction(shots, volley, map, tick) || volley->birth > tick)
        return false;
    bool fresh = tick - volley->birth <= FRESH_TICKS;
    add(shots, volley, map, tick, fresh ? present : 0);
    return fresh;
}

void known_shots_stop(known_shots *shots, const event *event) {
    for (int i = lower_bound(shots, event->volley);
         i < shots->count && shots->items[i].volley.id == event->volley; i++)
        if (shots->items[i].index == event->shot)
            stop(&shots->items[i], event->tick);
}

void known_shots_replan(known_shots *shots, const tilemap *map, int32_t tick) {
    for (int i = 0; i < shots->count; i++) {
        known_shot *shot = &shots->items[i];
        if (shot->stopped || shot->ends <= tick)
            continue;
        flight_replan(&shot->plan, &shot->volley, shot->index, map,
                      int_max(tick - shot->volley.birth, 0));
        shot->ends = shot->volley.birth + shot->plan.life;
    }
}

static bool is_seen(const known_shot *shot, const viewpoint *viewpoint, int32_t tick) {
    return tick < shot->ends &&
           viewpoint_sees(viewpoint, flight_position(&shot->plan, shot->volley.origin,
                                                     tick - shot->volley.birth));
}

static bool is_volley_seen(const known_shots *shots, int32_t id, const viewpoint *viewpoint,
                           int32_t tick) {
    for (int i = lower_bound(shots, id); i < shots->count && shots->items[i].volley.id == id; i++)
        if (is_seen(&shots->items[i], viewpoint, tick))
            return true;
    return false;
}

/* The dead may be shown their killer, and spectators whatever they ask for. */
static bool looks_from_own_place(const snapshot *frame) {
    return frame->head.own.standing.id && !(frame->head.own.body.status & STATUS_DEAD);
}

void known_shots_stop_missing(known_shots *shots, const parsed_snapshot *latest,
                              const snapshot *baseline, const rules *rules) {
    const snapshot *frame = latest->frame;
    if (latest->partial || !looks_from_own_place(frame) || !looks_from_own_place(baseline))
        return;
    viewpoint now = viewpoint_of_own(rules, &frame->head.own),
              before = viewpoint_of_own(rules, &baseline->head.own);
    for (int i = lower_bound(shots, 1); i < shots->count; i++) {
        known_shot *shot = &shots->items[i];
        if (shot->sent_at < baseline->tick && frame->tick < shot->ends &&
            !is_seen(shot, &before, baseline->tick) && is_seen(shot, &now, frame->tick) &&
            !is_volley_seen(shots, shot->volley.id, &before, baseline->tick))
            stop(shot, frame->tick);
    }
}

void known_shots_expire(known_shots *shots, const parsed_snapshot *latest) {
    int32_t tick = latest->frame->tick;
    for (int i = lower_bound(shots, 1) - 1; i >= 0 && !latest->partial; i--)
        if (tick > shots->items[i].volley.birth + LATE_TICKS_MAX)
            remove_at(shots, i);
    if (tick - shots->expired_at < REMEMBERED_TICKS)
        return;
    shots->expired_at = tick;
    int kept = 0;
    for (int i = 0; i < shots->count; i++)
        if (!has_expired(&shots->items[i], tick))
            shots->items[kept++] = shots->items[i];
    shots->count = kept;
}
