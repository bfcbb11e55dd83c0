#include "client/link/replica.h"

#include <math.h>

enum {
    FIRST_DELAY = 2 * TICKS_PER_SNAPSHOT, /* Both clocks' margin until they have measured one. */
    INPUT_MARGIN = 1,                     /* Slack is reported in whole ticks. */
    GUESSED_TICKS_MAX = 40,               /* Of silence, after which the picture waits. */
    OVERDUE_TICKS = 4,
    EVENTS_MAX = 4096, /* In one update, which a long stall or a bad server could flood. */
};

replica *replica_create(const message_welcome *welcome, const terrain *terrain,
                        net_client_status *counts, net_client_news *news) {
    replica *match = NEW(replica);
    match->welcome = *welcome;
    match->terrain = terrain;
    match->status = counts;
    match->news = news;
    match->names = NEW_ARRAY(name_tag, welcome->entity_slots);
    match->own.context =
        (body_context){terrain, &match->welcome.rules, &match->finder, .may_search = true};
    return match;
}

void replica_destroy(replica *replica) {
    if (!replica)
        return;
    snapshot_history_free(&replica->history);
    snapshot_news_free(&replica->latest);
    snapshot_news_free(&replica->incoming);
    path_finder_free(&replica->finder);
    free(replica->names);
    free(replica->sighted.items);
    free(replica->shots.items);
    free(replica);
}

static name_tag *name_slot(const replica *replica, entity_id id) {
    return &replica->names[id & (replica->welcome.entity_slots - 1)];
}

const char *replica_name(const replica *replica, entity_id id) {
    return name_slot(replica, id)->id == id ? name_slot(replica, id)->text : "";
}

/* Keeps the news in the order that it happened. */
static void report(replica *replica, const event *event) {
    net_client_news *news = replica->news;
    int place = news->events.count;
    if (place == EVENTS_MAX)
        return;
    LIST_PUSH(news->events, *event);
    for (; place > 0 && news->events.items[place - 1].tick > event->tick; place--)
        news->events.items[place] = news->events.items[place - 1];
    news->events.items[place] = *event;
}

static void report_fired(replica *replica, const volley *volley) {
    report(replica, &(event){EVENT_FIRED, volley->birth, volley->origin, volley->owner,
                             .amount = volley->heading, .detail = volley->kind});
}

static bool was_predicted(const event *event, entity_id own_id) {
    bool refused_walk =
        event->type == EVENT_REFUSED && event->detail == REFUSAL_NO_ROUTE && event->subject == 0;
    return own_id && event->actor == own_id && (event->type == EVENT_DASH || refused_walk);
}

static void take_news(replica *replica, int32_t previous_tick) {
    const snapshot_news *latest = &replica->latest;
    if (latest->blips)
        sightings_note(&replica->sighted, replica->welcome.entity_slots, latest->blips,
                       latest->frame->tick);
    for (int i = 0; i < latest->names.count; i++)
        *name_slot(replica, latest->names.items[i].id) = latest->names.items[i];
    for (int i = 0; i < latest->volleys.count; i++)
        if (known_shots_learn(&replica->shots, &latest->volleys.items[i], &replica->terrain->map,
                              latest->frame->tick, replica_present(replica)->reading))
            report_fired(replica, &latest->volleys.items[i]);
    for (int i = 0; i < latest->events.count; i++) {
        const event *event = &latest->events.items[i];
        if (event->tick <= previous_tick ||
            (!replica->welcome.lockstep && was_predicted(event, replica_own_id(replica))))
            continue;
        if (event->volley)
            known_shots_stop(&replica->shots, event);
        if (event->type == EVENT_EXPLOSION || event->type == EVENT_LEAVE)
            sightings_forget(&replica->sighted, event->subject);
        report(replica, event);
    }
    known_shots_forget(&replica->shots, latest);
}

static void confirm_own(replica *replica) {
    const input_receipt *receipt = &replica->latest.receipt;
    const predicted_tick *tightest = predictor_find(&replica->own, receipt->tight_tick);
    if (tightest)
        tick_clock_observe(&replica->present,
                           tightest->clock_offset - receipt->slack + INPUT_MARGIN);
    /* After a stall, sliding to the new place would look like fast-forward. */
    replica->corrected.teleport |=
        replica->latest.frame->tick > replica->own.newest && !replica->welcome.lockstep;
    correction made = predictor_confirm(&replica->own, replica->latest.frame);
    replica->status->corrections += made.mistaken;
    replica->corrected.shift = vec2_add(replica->corrected.shift, made.shift);
    replica->corrected.teleport |= made.teleport;
}

static double round_trip_ticks(const replica *replica) {
    return fmin(replica->status->round_trip, 1) * TICK_HZ;
}

static void start_clocks(replica *replica, double local) {
    int32_t tick = replica->latest.frame->tick;
    replica->local = local;
    replica->clocked = tick;
    replica->past = tick_clock_start(CLOCK_BEHIND, local, tick - FIRST_DELAY);
    replica->present = tick_clock_start(
        CLOCK_AHEAD, local, fmin(tick + round_trip_ticks(replica) + FIRST_DELAY, TICK_MAX));
}

/* Running means over about two seconds. */
static void measure(replica *replica, int32_t previous_tick, double local) {
    static const float kept = 63.0F / 64;
    net_client_status *status = replica->status;
    int32_t tick = replica->latest.frame->tick;
    int missed = int_max((tick - previous_tick) / TICKS_PER_SNAPSHOT - 1, 0);
    status->loss = (1 - (1 - status->loss) * powf(kept, (float)missed)) * kept;
    double wait = fmin(fmax(tick - (local + replica->past.offset), 0), TICK_HZ) / TICK_HZ;
    status->delay = status->delay * kept + (float)wait * (1 - kept);
}

void replica_receive(replica *replica, const uint8_t *datagram, size_t size, double local) {
    const snapshot *previous = replica->latest.frame;
    int32_t previous_tick = previous ? previous->tick : replica->welcome.first_tick;
    snapshot_result result =
        snapshot_read(&replica->history, previous_tick, datagram, size, &replica->incoming);
    replica->status->snapshot_errors += result == SNAPSHOT_CORRUPT;
    if (result != SNAPSHOT_READ)
        return;
    snapshot_news spare = replica->latest;
    replica->latest = replica->incoming;
    replica->incoming = spare;
    replica->status->snapshots++;
    replica->news->has_snapshot = true;
    if (previous)
        measure(replica, previous_tick, local);
    else
        start_clocks(replica, local);
    if (replica_own_id(replica))
        confirm_own(replica);
    take_news(replica, previous_tick);
}

static void predict_tick(replica *replica, const input *controls) {
    body_report made =
        predictor_step(&replica->own, controls, replica->present.reading - replica->local);
    const standing *self = &replica->latest.frame->head.own.standing;
    int32_t tick = replica->own.newest;
    const pose *pose = &predictor_newest(&replica->own)->pose;
    replica->status->inputs++;
    if (made.dashed)
        report(replica, &(event){EVENT_DASH, tick, pose->position, .actor = self->id});
    if (made.refused)
        report(replica, &(event){EVENT_REFUSED, tick, cell_centre(controls->goal), self->id,
                                 .detail = REFUSAL_NO_ROUTE});
    if (made.fired) {
        made.shot.owner = self->id;
        made.shot.team = self->team;
        made.shot.birth = tick;
        known_shots_predict(&replica->shots, &made.shot, &replica->terrain->map);
        report_fired(replica, &made.shot);
    }
}

/* An input answers a frame that was drawn about a tick before the one that it is for. */
static int32_t ticks_to_rewind(const replica *replica) {
    return (int32_t)fmin(fmax(round(replica->present.reading - replica->past.reading + 1), 0),
                         REWIND_TICKS_MAX);
}

void replica_advance(replica *replica, latch *controls, double local) {
    int32_t tick = replica->latest.frame->tick;
    double elapsed = local - replica->local;
    replica->local = local;
    /* Until this moment, nothing after the snapshot before could have been shown. */
    if (tick != replica->clocked)
        tick_clock_observe(&replica->past, replica->clocked - local);
    replica->clocked = tick;
    double limit = fmin(tick + round_trip_ticks(replica) + GUESSED_TICKS_MAX, TICK_MAX);
    tick_clock_advance(&replica->past, local, elapsed, tick + OVERDUE_TICKS);
    tick_clock_advance(&replica->present, local, elapsed, limit);

    while (replica_own_id(replica) && replica->own.newest < replica->present.reading) {
        /* After a stall, the server has already run these ticks on what was held. */
        bool overdue = replica->present.reading - replica->own.newest > OVERDUE_TICKS;
        input next =
            overdue ? input_held(&predictor_newest(&replica->own)->controls) : latch_take(controls);
        next.rewind = ticks_to_rewind(replica);
        predict_tick(replica, &next);
    }
}

snapshot_head replica_head(const replica *replica) {
    snapshot_head head = replica->latest.frame->head;
    if (replica_own_id(replica)) {
        head.own.pose = predictor_newest(&replica->own)->pose;
        head.own.body = predictor_newest(&replica->own)->body;
    }
    return head;
}

static const char *find_name(const void *match, entity_id id) {
    return replica_name(match, id);
}

void replica_fill_view(const replica *replica, view *view) {
    const snapshot *frame = replica->latest.frame;
    int32_t present = replica_own_id(replica) ? replica->own.newest : frame->tick;
    view->tick = frame->tick;
    view->lag = present + 1 - frame->tick;
    view->terrain = replica->terrain;
    view->rules = &replica->welcome.rules;
    view->mode = &replica->welcome.mode;
    view->match = frame->head.match;
    view->own = replica_head(replica).own;
    view->standings = frame->head.standings;
    view->find_name = find_name;
    view->names = replica;
    view->entities.count = view->shots.count = 0;
    for (int i = 0; i < frame->entities.count; i++)
        LIST_PUSH(view->entities, frame->entities.items[i]);
    for (int i = 0; i < replica->shots.count; i++) {
        const known_shot *shot = &replica->shots.items[i];
        const volley *volley = &shot->volley;
        if (present < volley->birth || present >= shot->ends)
            continue;
        vec2 position = flight_position(&shot->plan, volley->origin, present - volley->birth);
        LIST_PUSH(view->shots, (shot_state){volley->owner, volley->team, volley->kind, position,
                                            shot->plan.velocity, flight_half_size(volley)});
    }
}
