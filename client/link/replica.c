#include "client/link/replica.h"

#include <math.h>

enum {
    FIRST_DELAY = 2 * TICKS_PER_SNAPSHOT, /* Both clocks' margin until they have measured one. */
    INPUT_MARGIN = 1,                     /* Slack is reported in whole ticks. */
    GUESSED_TICKS_MAX = 40,               /* Of silence, after which the picture waits. */
    OVERDUE_TICKS = 4,
    EVENTS_MAX = 4096, /* In one update, which a long stall or a bad server could flood. */
};

replica *replica_create(const message_welcome *welcome, const terrain *ground,
                        net_client_status *counts, net_client_news *news) {
    replica *match = NEW(replica);
    match->welcome = *welcome;
    match->ground = ground;
    match->status = counts;
    match->news = news;
    match->names = NEW_ARRAY(name_tag, welcome->entity_slots);
    match->own.context = (body_context){ground, &match->welcome.rules, .may_search = true};
    return match;
}

void replica_destroy(replica *match) {
    if (!match)
        return;
    snapshot_history_free(&match->history);
    snapshot_news_free(&match->latest);
    snapshot_news_free(&match->incoming);
    free(match->names);
    free(match->sighted.items);
    free(match->shots.items);
    free(match);
}

static name_tag *name_slot(const replica *match, entity_id id) {
    return &match->names[id & (match->welcome.entity_slots - 1)];
}

const char *replica_name(const replica *match, entity_id id) {
    return name_slot(match, id)->id == id ? name_slot(match, id)->text : "";
}

/* Keeps the news in the order that it happened. */
static void report(replica *match, const event *happened) {
    net_client_news *news = match->news;
    int place = news->events.count;
    if (place == EVENTS_MAX)
        return;
    LIST_PUSH(news->events, *happened);
    for (; place > 0 && news->events.items[place - 1].tick > happened->tick; place--)
        news->events.items[place] = news->events.items[place - 1];
    news->events.items[place] = *happened;
}

static void report_fired(replica *match, const volley *fired) {
    report(match, &(event){EVENT_FIRED, fired->birth, fired->origin, fired->owner,
                           .amount = fired->heading, .detail = fired->kind});
}

static bool was_predicted(const event *happened, entity_id own_id) {
    bool refused_walk = happened->type == EVENT_REFUSED && happened->detail == REFUSAL_NO_ROUTE &&
                        happened->subject == 0;
    return own_id && happened->actor == own_id && (happened->type == EVENT_DASH || refused_walk);
}

static void take_news(replica *match, int32_t previous_tick) {
    const snapshot_news *latest = &match->latest;
    if (latest->blips)
        sightings_note(&match->sighted, match->welcome.entity_slots, latest->blips,
                       latest->frame->tick);
    for (int i = 0; i < latest->names.count; i++)
        *name_slot(match, latest->names.items[i].id) = latest->names.items[i];
    for (int i = 0; i < latest->volleys.count; i++)
        if (known_shots_learn(&match->shots, &latest->volleys.items[i], &match->ground->map,
                              latest->frame->tick, replica_present(match)->reading))
            report_fired(match, &latest->volleys.items[i]);
    for (int i = 0; i < latest->events.count; i++) {
        const event *happened = &latest->events.items[i];
        if (happened->tick <= previous_tick ||
            (!match->welcome.lockstep && was_predicted(happened, replica_own_id(match))))
            continue;
        if (happened->volley)
            known_shots_stop(&match->shots, happened);
        if (happened->type == EVENT_EXPLOSION || happened->type == EVENT_LEAVE)
            sightings_forget(&match->sighted, happened->subject);
        report(match, happened);
    }
    known_shots_forget(&match->shots, latest);
}

static void confirm_own(replica *match) {
    const input_receipt *receipt = &match->latest.receipt;
    const predicted_tick *tightest = predictor_find(&match->own, receipt->tight_tick);
    if (tightest)
        tick_clock_observe(&match->present, tightest->clock_offset - receipt->slack + INPUT_MARGIN);
    /* After a stall, sliding to the new place would look like fast-forward. */
    match->corrected.teleport |=
        match->latest.frame->tick > match->own.newest && !match->welcome.lockstep;
    correction made = predictor_confirm(&match->own, match->latest.frame);
    match->status->corrections += made.mistaken;
    match->corrected.shift = vec2_add(match->corrected.shift, made.shift);
    match->corrected.teleport |= made.teleport;
}

static double round_trip_ticks(const replica *match) {
    return fmin(match->status->round_trip, 1) * TICK_HZ;
}

static void start_clocks(replica *match, double local) {
    int32_t tick = match->latest.frame->tick;
    match->local = local;
    match->clocked = tick;
    match->past = tick_clock_start(CLOCK_BEHIND, local, tick - FIRST_DELAY);
    match->present = tick_clock_start(CLOCK_AHEAD, local,
                                      fmin(tick + round_trip_ticks(match) + FIRST_DELAY, TICK_MAX));
}

/* Running means over about two seconds. */
static void measure(replica *match, int32_t previous_tick, double local) {
    static const float kept = 63.0F / 64;
    net_client_status *state = match->status;
    int32_t tick = match->latest.frame->tick;
    int missed = int_max((tick - previous_tick) / TICKS_PER_SNAPSHOT - 1, 0);
    state->loss = (1 - (1 - state->loss) * powf(kept, (float)missed)) * kept;
    double wait = fmin(fmax(tick - (local + match->past.offset), 0), TICK_HZ) / TICK_HZ;
    state->delay = state->delay * kept + (float)wait * (1 - kept);
}

void replica_receive(replica *match, const uint8_t *datagram, size_t size, double local) {
    const snapshot *previous = match->latest.frame;
    int32_t previous_tick = previous ? previous->tick : match->welcome.first_tick;
    snapshot_result result =
        snapshot_read(&match->history, previous_tick, datagram, size, &match->incoming);
    match->status->snapshot_errors += result == SNAPSHOT_CORRUPT;
    if (result != SNAPSHOT_READ)
        return;
    snapshot_news spare = match->latest;
    match->latest = match->incoming;
    match->incoming = spare;
    match->status->snapshots++;
    match->news->has_snapshot = true;
    if (previous)
        measure(match, previous_tick, local);
    else
        start_clocks(match, local);
    if (replica_own_id(match))
        confirm_own(match);
    take_news(match, previous_tick);
}

static void predict_tick(replica *match, const input *controls) {
    body_report made = predictor_step(&match->own, controls, match->present.reading - match->local);
    const standing *self = &match->latest.frame->head.own.standing;
    int32_t tick = match->own.newest;
    const pose *place = &predictor_newest(&match->own)->pose;
    match->status->inputs++;
    if (made.dashed)
        report(match, &(event){EVENT_DASH, tick, place->position, .actor = self->id});
    if (made.refused)
        report(match, &(event){EVENT_REFUSED, tick, cell_centre(controls->goal), self->id,
                               .detail = REFUSAL_NO_ROUTE});
    if (made.fired) {
        made.shot.owner = self->id;
        made.shot.team = self->team;
        made.shot.birth = tick;
        known_shots_predict(&match->shots, &made.shot, &match->ground->map);
        report_fired(match, &made.shot);
    }
}

/* An input answers a frame that was drawn about a tick before the one that it is for. */
static int32_t ticks_to_rewind(const replica *match) {
    return (int32_t)fmin(fmax(round(match->present.reading - match->past.reading + 1), 0),
                         REWIND_TICKS_MAX);
}

void replica_advance(replica *match, latch *controls, double local) {
    int32_t tick = match->latest.frame->tick;
    double elapsed = local - match->local;
    match->local = local;
    /* Until this moment, nothing after the snapshot before could have been shown. */
    if (tick != match->clocked)
        tick_clock_observe(&match->past, match->clocked - local);
    match->clocked = tick;
    double limit = fmin(tick + round_trip_ticks(match) + GUESSED_TICKS_MAX, TICK_MAX);
    tick_clock_advance(&match->past, local, elapsed, tick + OVERDUE_TICKS);
    tick_clock_advance(&match->present, local, elapsed, limit);

    while (replica_own_id(match) && match->own.newest < match->present.reading) {
        /* After a stall, the server has already run these ticks on what was held. */
        bool overdue = match->present.reading - match->own.newest > OVERDUE_TICKS;
        input next =
            overdue ? input_held(&predictor_newest(&match->own)->controls) : latch_take(controls);
        next.rewind = ticks_to_rewind(match);
        predict_tick(match, &next);
    }
}

snapshot_head replica_head(const replica *match) {
    snapshot_head head = match->latest.frame->head;
    if (replica_own_id(match)) {
        head.own.pose = predictor_newest(&match->own)->pose;
        head.own.body = predictor_newest(&match->own)->body;
    }
    return head;
}

static const char *find_name(const void *match, entity_id id) {
    return replica_name(match, id);
}

void replica_fill_view(const replica *match, view *seen) {
    const snapshot *frame = match->latest.frame;
    int32_t present = replica_own_id(match) ? match->own.newest : frame->tick;
    seen->tick = frame->tick;
    seen->lag = present + 1 - frame->tick;
    seen->ground = match->ground;
    seen->rules = &match->welcome.rules;
    seen->mode = &modes[match->welcome.mode];
    seen->match = frame->head.match;
    seen->own = replica_head(match).own;
    seen->standings = frame->head.standings;
    seen->find_name = find_name;
    seen->names = match;
    seen->entities.count = seen->shots.count = 0;
    for (int i = 0; i < frame->entities.count; i++)
        LIST_PUSH(seen->entities, frame->entities.items[i]);
    for (int i = 0; i < match->shots.count; i++) {
        const known_shot *shot = &match->shots.items[i];
        const volley *fired = &shot->fired;
        if (present < fired->birth || present >= shot->ends)
            continue;
        vec2 position = flight_position(&shot->plan, fired->origin, present - fired->birth);
        LIST_PUSH(seen->shots, (shot_state){fired->owner, fired->team, fired->kind, position,
                                            shot->plan.velocity, flight_half_size(fired)});
    }
}
