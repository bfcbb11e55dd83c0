#include "client/link/client_world.h"

#include <math.h>

enum {
    FIRST_DELAY = 2 * TICKS_PER_SNAPSHOT, /* Both clocks' margin until they have measured one. */
    INPUT_MARGIN = 1,                     /* Slack is reported in whole ticks. */
    GUESSED_TICKS_MAX = 40,               /* Of silence, after which the picture waits. */
    OVERDUE_TICKS = 4,
    EVENTS_MAX = 4096, /* In one update, which a long stall or a bad server could flood. */
};

client_world *client_world_create(const message_welcome *welcome, const terrain *terrain,
                                  net_client_status *counts, net_client_news *news) {
    client_world *match = NEW(client_world);
    match->welcome = *welcome;
    match->terrain = terrain;
    match->status = counts;
    match->news = news;
    match->names = NEW_ARRAY(name_tag, welcome->entity_slots);
    match->own.context = (body_context){terrain, &match->welcome.rules, .may_search = true};
    return match;
}

void client_world_destroy(client_world *client_world) {
    if (!client_world)
        return;
    snapshot_history_free(&client_world->history);
    snapshot_news_free(&client_world->latest);
    snapshot_news_free(&client_world->incoming);
    free(client_world->names);
    free(client_world->sighted.items);
    free(client_world->shots.items);
    free(client_world);
}

static name_tag *name_slot(const client_world *client_world, entity_id id) {
    return &client_world->names[id & (client_world->welcome.entity_slots - 1)];
}

const char *client_world_name(const client_world *client_world, entity_id id) {
    return name_slot(client_world, id)->id == id ? name_slot(client_world, id)->text : "";
}

/* Keeps the news in the order that it happened. */
static void report(client_world *client_world, const event *event) {
    net_client_news *news = client_world->news;
    int place = news->events.count;
    if (place == EVENTS_MAX)
        return;
    LIST_PUSH(news->events, *event);
    for (; place > 0 && news->events.items[place - 1].tick > event->tick; place--)
        news->events.items[place] = news->events.items[place - 1];
    news->events.items[place] = *event;
}

static void report_fired(client_world *client_world, const volley *volley) {
    report(client_world, &(event){EVENT_FIRED, volley->birth, volley->origin, volley->owner,
                                  .amount = volley->heading, .detail = volley->kind});
}

static bool was_predicted(const event *event, entity_id own_id) {
    bool refused_walk =
        event->type == EVENT_REFUSED && event->detail == REFUSAL_NO_ROUTE && event->subject == 0;
    return own_id && event->actor == own_id && (event->type == EVENT_DASH || refused_walk);
}

static void take_news(client_world *client_world, int32_t previous_tick) {
    const snapshot_news *latest = &client_world->latest;
    if (latest->blips)
        blip_tracks_note(&client_world->sighted, client_world->welcome.entity_slots, latest->blips,
                         latest->frame->tick);
    for (int i = 0; i < latest->names.count; i++)
        *name_slot(client_world, latest->names.items[i].id) = latest->names.items[i];
    for (int i = 0; i < latest->volleys.count; i++)
        if (known_shots_learn(&client_world->shots, &latest->volleys.items[i],
                              &client_world->terrain->map, latest->frame->tick,
                              client_world_present(client_world)->reading))
            report_fired(client_world, &latest->volleys.items[i]);
    for (int i = 0; i < latest->events.count; i++) {
        const event *event = &latest->events.items[i];
        if (event->tick <= previous_tick ||
            (!client_world->welcome.lockstep &&
             was_predicted(event, client_world_own_id(client_world))))
            continue;
        if (event->volley)
            known_shots_stop(&client_world->shots, event);
        if (event->type == EVENT_EXPLOSION || event->type == EVENT_LEAVE)
            blip_tracks_forget(&client_world->sighted, event->subject);
        report(client_world, event);
    }
    known_shots_forget(&client_world->shots, latest);
}

static void confirm_own(client_world *client_world) {
    const input_receipt *receipt = &client_world->latest.receipt;
    const predicted_tick *tightest = predictor_find(&client_world->own, receipt->tight_tick);
    if (tightest)
        tick_clock_observe(&client_world->present,
                           tightest->clock_offset - receipt->slack + INPUT_MARGIN);
    /* After a stall, sliding to the new place would look like fast-forward. */
    client_world->corrected.teleport |=
        client_world->latest.frame->tick > client_world->own.newest &&
        !client_world->welcome.lockstep;
    correction made = predictor_confirm(&client_world->own, client_world->latest.frame);
    client_world->status->corrections += made.mistaken;
    client_world->corrected.shift = vec2_add(client_world->corrected.shift, made.shift);
    client_world->corrected.teleport |= made.teleport;
}

static double round_trip_ticks(const client_world *client_world) {
    return fmin(client_world->status->round_trip, 1) * TICK_HZ;
}

static void start_clocks(client_world *client_world, double local) {
    int32_t tick = client_world->latest.frame->tick;
    client_world->local = local;
    client_world->clocked = tick;
    client_world->past = tick_clock_start(CLOCK_BEHIND, local, tick - FIRST_DELAY);
    client_world->present = tick_clock_start(
        CLOCK_AHEAD, local, fmin(tick + round_trip_ticks(client_world) + FIRST_DELAY, TICK_MAX));
}

/* Running means over about two seconds. */
static void measure(client_world *client_world, int32_t previous_tick, double local) {
    static const float kept = 63.0F / 64;
    net_client_status *status = client_world->status;
    int32_t tick = client_world->latest.frame->tick;
    int missed = int_max((tick - previous_tick) / TICKS_PER_SNAPSHOT - 1, 0);
    status->loss = (1 - (1 - status->loss) * powf(kept, (float)missed)) * kept;
    double wait = fmin(fmax(tick - (local + client_world->past.offset), 0), TICK_HZ) / TICK_HZ;
    status->delay = status->delay * kept + (float)wait * (1 - kept);
}

void client_world_receive(client_world *client_world, const uint8_t *datagram, size_t size,
                          double local) {
    const snapshot *previous = client_world->latest.frame;
    int32_t previous_tick = previous ? previous->tick : client_world->welcome.first_tick;
    snapshot_result result = snapshot_read(&client_world->history, previous_tick, datagram, size,
                                           &client_world->incoming);
    client_world->status->snapshot_errors += result == SNAPSHOT_CORRUPT;
    if (result != SNAPSHOT_READ)
        return;
    snapshot_news spare = client_world->latest;
    client_world->latest = client_world->incoming;
    client_world->incoming = spare;
    client_world->status->snapshots++;
    client_world->news->has_snapshot = true;
    if (previous)
        measure(client_world, previous_tick, local);
    else
        start_clocks(client_world, local);
    if (client_world_own_id(client_world))
        confirm_own(client_world);
    take_news(client_world, previous_tick);
}

static void predict_tick(client_world *client_world, const input *controls) {
    body_report made = predictor_step(&client_world->own, controls,
                                      client_world->present.reading - client_world->local);
    const standing *self = &client_world->latest.frame->head.own.standing;
    int32_t tick = client_world->own.newest;
    const pose *pose = &predictor_newest(&client_world->own)->pose;
    client_world->status->inputs++;
    if (made.dashed)
        report(client_world, &(event){EVENT_DASH, tick, pose->position, .actor = self->id});
    if (made.refused)
        report(client_world, &(event){EVENT_REFUSED, tick, cell_centre(controls->goal), self->id,
                                      .detail = REFUSAL_NO_ROUTE});
    if (made.fired) {
        made.shot.owner = self->id;
        made.shot.team = self->team;
        made.shot.birth = tick;
        known_shots_predict(&client_world->shots, &made.shot, &client_world->terrain->map);
        report_fired(client_world, &made.shot);
    }
}

/* An input answers a frame that was drawn about a tick before the one that it is for. */
static int32_t ticks_to_rewind(const client_world *client_world) {
    return (int32_t)fmin(
        fmax(round(client_world->present.reading - client_world->past.reading + 1), 0),
        REWIND_TICKS_MAX);
}

void client_world_advance(client_world *client_world, input_latch *controls, double local) {
    int32_t tick = client_world->latest.frame->tick;
    double elapsed = local - client_world->local;
    client_world->local = local;
    /* Until this moment, nothing after the snapshot before could have been shown. */
    if (tick != client_world->clocked)
        tick_clock_observe(&client_world->past, client_world->clocked - local);
    client_world->clocked = tick;
    double limit = fmin(tick + round_trip_ticks(client_world) + GUESSED_TICKS_MAX, TICK_MAX);
    tick_clock_advance(&client_world->past, local, elapsed, tick + OVERDUE_TICKS);
    tick_clock_advance(&client_world->present, local, elapsed, limit);

    while (client_world_own_id(client_world) &&
           client_world->own.newest < client_world->present.reading) {
        /* After a stall, the server has already run these ticks on what was held. */
        bool overdue = client_world->present.reading - client_world->own.newest > OVERDUE_TICKS;
        input next = overdue ? input_held(&predictor_newest(&client_world->own)->controls)
                             : input_latch_take(controls);
        next.rewind = ticks_to_rewind(client_world);
        predict_tick(client_world, &next);
    }
}

snapshot_head client_world_head(const client_world *client_world) {
    snapshot_head head = client_world->latest.frame->head;
    if (client_world_own_id(client_world)) {
        head.own.pose = predictor_newest(&client_world->own)->pose;
        head.own.body = predictor_newest(&client_world->own)->body;
    }
    return head;
}

static const char *find_name(const void *match, entity_id id) {
    return client_world_name(match, id);
}

void client_world_fill_view(const client_world *client_world, view *view) {
    const snapshot *frame = client_world->latest.frame;
    int32_t present = client_world_own_id(client_world) ? client_world->own.newest : frame->tick;
    view->tick = frame->tick;
    view->lag = present + 1 - frame->tick;
    view->terrain = client_world->terrain;
    view->rules = &client_world->welcome.rules;
    view->mode = &client_world->welcome.mode;
    view->match = frame->head.match;
    view->own = client_world_head(client_world).own;
    view->standings = frame->head.standings;
    view->find_name = find_name;
    view->names = client_world;
    view->entities.count = view->shots.count = 0;
    for (int i = 0; i < frame->entities.count; i++)
        LIST_PUSH(view->entities, frame->entities.items[i]);
    for (int i = 0; i < client_world->shots.count; i++) {
        const known_shot *shot = &client_world->shots.items[i];
        const volley *volley = &shot->volley;
        if (present < volley->birth || present >= shot->ends)
            continue;
        vec2 position = flight_position(&shot->plan, volley->origin, present - volley->birth);
        LIST_PUSH(view->shots, (shot_state){volley->owner, volley->team, volley->kind, position,
                                            shot->plan.velocity, flight_half_size(volley)});
    }
}
