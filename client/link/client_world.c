#include "client/link/client_world.h"

#include <math.h>

#include "common/picture/tileset.h"

enum {
    FIRST_DELAY = 2 * TICKS_PER_SNAPSHOT, /* The clocks' margin before any is measured. */
    INPUT_MARGIN = 1,                     /* The server rounds slack to whole ticks. */
    PREDICTED_TICKS_MAX = 40,             /* Prediction stops after this much silence. */
    OVERDUE_TICKS = 4,
    EVENTS_MAX = 4096, /* A long stall or a bad server could flood one update. */
};

client_world *client_world_create(const message_welcome *welcome, const terrain *terrain,
                                  path_finder *finder, net_client_status *status,
                                  net_client_news *news) {
    client_world *world = NEW(struct client_world);
    world->welcome = *welcome;
    live_terrain_load(&world->cells, terrain, CELL_EDITS_MAX);
    world->terrain = &world->cells.terrain;
    world->status = status;
    world->news = news;
    world->name_places = NEW_ARRAY(uint16_t, welcome->entity_slots);
    world->predictor.context =
        (body_context){world->terrain, &world->welcome.rules, finder, .may_search = true};
    return world;
}

void client_world_destroy(client_world *world) {
    if (!world)
        return;
    snapshot_history_free(&world->history);
    parsed_snapshot_free(&world->latest);
    parsed_snapshot_free(&world->incoming);
    live_terrain_free(&world->cells);
    free(world->newer.items);
    free(world->names.items);
    free(world->name_places);
    free(world->blips.items);
    free(world->shots.items);
    free(world);
}

static uint16_t *name_place(const client_world *world, entity_id id) {
    return &world->name_places[id & (world->welcome.entity_slots - 1)];
}

static const name_tag *find_tag(const client_world *world, entity_id id) {
    static const name_tag unknown;
    int place = *name_place(world, id);
    return place && world->names.items[place - 1].id == id ? &world->names.items[place - 1]
                                                           : &unknown;
}

static void keep_tag(client_world *world, const name_tag *tag) {
    uint16_t *place = name_place(world, tag->id);
    if (*place == 0) {
        LIST_RESERVE(world->names, world->names.count + 1);
        *place = (uint16_t)++world->names.count;
    }
    world->names.items[*place - 1] = *tag;
}

const char *client_world_name(const client_world *world, entity_id id) {
    return find_tag(world, id)->text;
}

livery client_world_livery(const client_world *world, entity_id id) {
    return find_tag(world, id)->livery;
}

/* Inserts by tick, because predicted events are ahead of those from the server. */
static void add_event(client_world *world, const event *event) {
    net_client_news *news = world->news;
    int place = news->events.count;
    if (place == EVENTS_MAX)
        return;
    LIST_PUSH(news->events, *event);
    for (; place > 0 && news->events.items[place - 1].tick > event->tick; place--)
        news->events.items[place] = news->events.items[place - 1];
    news->events.items[place] = *event;
}

static void add_fired_event(client_world *world, const volley *volley) {
    add_event(world,
              &(event){EVENT_FIRED, volley->birth, volley->origin, volley->owner,
                       .amount = volley->heading, .detail = volley->kind, .shot = volley->power});
}

static bool was_predicted(const event *event, entity_id own_id) {
    bool refused_walk =
        event->type == EVENT_REFUSED && event->detail == REFUSAL_NO_ROUTE && event->subject == 0;
    return own_id && event->actor == own_id &&
           (event->type == EVENT_DASH || event->type == EVENT_TELEPORT || refused_walk);
}

/* Returns whether any of the cells now stops shots that did not, or the other way about. */
static bool apply_cells(client_world *world) {
    const tilemap *map = &world->terrain->map;
    bool moves_cover = false;
    for (int i = 0; i < world->latest.cells.count; i++) {
        cell_change change = tileset_vet_change(map, world->latest.cells.items[i]);
        cell at = cell_change_at(&change);
        cell_kind before = tilemap_kind(map, at), after = (cell_kind)change.kind;
        if (!live_terrain_set(&world->cells, change) || before == after)
            continue;
        predictor_note_cell(&world->predictor, at, !cell_kinds_route_alike(before, after));
        moves_cover |=
            cell_kind_has(before, CELL_STOPS_SHOTS) != cell_kind_has(after, CELL_STOPS_SHOTS);
    }
    return moves_cover;
}

static void apply_snapshot(client_world *world, int32_t previous_tick) {
    const parsed_snapshot *latest = &world->latest;
    if (latest->blips)
        blip_tracks_update(&world->blips, world->welcome.entity_slots, latest->blips,
                           latest->frame->tick);
    for (int i = 0; i < latest->names.count; i++)
        keep_tag(world, &latest->names.items[i]);
    for (int i = 0; i < latest->volleys.count; i++)
        if (known_shots_receive(&world->shots, &latest->volleys.items[i], &world->terrain->map,
                                latest->frame->tick, client_world_present(world)->reading))
            add_fired_event(world, &latest->volleys.items[i]);
    for (int i = 0; i < latest->events.count; i++) {
        const event *event = &latest->events.items[i];
        if (event->tick <= previous_tick ||
            (!world->welcome.lockstep && was_predicted(event, client_world_own_id(world))))
            continue;
        if (event->volley)
            known_shots_stop(&world->shots, event);
        if (event->type == EVENT_EXPLOSION || event->type == EVENT_LEAVE)
            blip_tracks_remove(&world->blips, event->subject);
        add_event(world, event);
    }
    const snapshot *baseline = snapshot_find(&world->history, latest->baseline_tick);
    if (baseline)
        known_shots_stop_missing(&world->shots, latest, baseline, &world->welcome.rules);
    known_shots_expire(&world->shots, latest);
}

static double round_trip_ticks(const client_world *world) {
    return fmin(world->status->round_trip, 1) * TICK_HZ;
}

static void start_prediction_clock(client_world *world, double local) {
    double lead = round_trip_ticks(world) + FIRST_DELAY;
    world->prediction_clock =
        tick_clock_start(CLOCK_AHEAD, local, fmin(world->latest.frame->tick + lead, TICK_MAX));
}

/* A server that makes up for lost time can overtake the prediction. No input is then due, so no
 * acknowledgement would ever put the clock right. */
static bool is_overtaken(const client_world *world, double local) {
    int32_t tick = world->latest.frame->tick;
    return tick > world->predictor.newest &&
           local + world->prediction_clock.offset < tick + FIRST_DELAY;
}

static void reconcile(client_world *world, double local) {
    const input_ack *ack = &world->latest.ack;
    const predicted_tick *tightest = predictor_find(&world->predictor, ack->tight_tick);
    if (tightest)
        tick_clock_add_sample(&world->prediction_clock,
                              tightest->clock_offset - ack->slack + INPUT_MARGIN);
    if (!world->welcome.lockstep && is_overtaken(world, local))
        start_prediction_clock(world, local);
    /* After a stall, sliding to the new place would look like fast-forward. */
    world->correction.teleport |=
        world->latest.frame->tick > world->predictor.newest && !world->welcome.lockstep;
    correction correction = predictor_reconcile(&world->predictor, world->latest.frame);
    world->status->corrections += correction.mispredicted;
    world->correction.shift = vec2_add(world->correction.shift, correction.shift);
    world->correction.teleport |= correction.teleport;
}

static void start_clocks(client_world *world, double local) {
    int32_t tick = world->latest.frame->tick;
    world->local = local;
    world->sampled_tick = tick;
    world->interpolation_clock = tick_clock_start(CLOCK_BEHIND, local, tick - FIRST_DELAY);
    start_prediction_clock(world, local);
}

/* Updates the status's loss and delay, which are moving averages over about two seconds. */
static void measure_link(client_world *world, int32_t previous_tick, double local) {
    static const float kept = 63.0F / 64;
    net_client_status *status = world->status;
    int32_t tick = world->latest.frame->tick;
    int missed = int_max((tick - previous_tick) / TICKS_PER_SNAPSHOT - 1, 0);
    status->loss = (1 - (1 - status->loss) * powf(kept, (float)missed)) * kept;
    double wait =
        fmin(fmax(tick - (local + world->interpolation_clock.offset), 0), TICK_HZ) / TICK_HZ;
    status->delay = status->delay * kept + (float)wait * (1 - kept);
}

const entity_state *client_world_entity(const client_world *world, int index) {
    for (int i = 0; world->latest.stale[index] && i < world->newer.count; i++)
        if (world->newer.items[i].index == index)
            return &world->newer.items[i].state;
    return &world->latest.frame->entities.items[index];
}

/* Without this, an entity would go back in time whenever its change was not sent. Two snapshots
 * list theirs in much the same order, so each search starts where the last one ended. */
static void carry_over_newer_states(client_world *world) {
    const snapshot *before = world->latest.frame, *now = world->incoming.frame;
    int count = before ? before->entities.count : 0, place = 0;
    if (world->newer.count == 0 && (!before || world->incoming.baseline_tick == before->tick))
        return;
    newer_state found[SNAPSHOT_ENTITIES_MAX];
    int found_count = 0;
    for (int i = 0; i < now->entities.count; i++) {
        for (int tried = 0; world->incoming.stale[i] && tried < count; tried++) {
            place = place + 1 < count ? place + 1 : 0;
            if (before->entities.items[place].id != now->entities.items[i].id)
                continue;
            const entity_state *known = client_world_entity(world, place);
            if (!entity_states_are_equal(known, &now->entities.items[i]))
                found[found_count++] = (newer_state){i, *known};
            break;
        }
    }
    LIST_RESERVE(world->newer, world->newer.count = found_count);
    memcpy(world->newer.items, found, sizeof *found * (size_t)found_count);
}

static void prefetch_frame(const snapshot *frame) {
    MEMORY_PREFETCH(frame);
    memory_prefetch(frame->entities.items, sizeof(entity_state) * (size_t)frame->entities.count);
}

void client_world_prefetch(const client_world *world) {
    enum { RECENT_TICKS = 8 };
    const predictor *predictor = &world->predictor;
    memory_prefetch(&world->latest, offsetof(client_world, interpolation_clock.samples) -
                                        offsetof(client_world, latest));
    memory_prefetch(&world->prediction_clock, offsetof(tick_clock, samples));
    memory_prefetch(predictor, offsetof(struct predictor, route.waypoints));
    prefetch_frame(&world->history.frames[0]);
    prefetch_frame(&world->history.frames[1]);
    memory_prefetch(world->shots.items, sizeof(known_shot) * (size_t)world->shots.count);
    for (int32_t tick = int_max(predictor->confirmed, predictor->newest - RECENT_TICKS);
         tick <= predictor->newest + TICKS_PER_SNAPSHOT; tick++)
        MEMORY_PREFETCH(predictor_at(predictor, tick));
}

void client_world_receive(client_world *world, const uint8_t *datagram, size_t size, double local) {
    const snapshot *previous = world->latest.frame;
    int32_t previous_tick = previous ? previous->tick : world->welcome.first_tick;
    snapshot_result result =
        snapshot_read(&world->history, previous_tick, datagram, size, &world->incoming);
    world->status->snapshot_errors += result == SNAPSHOT_CORRUPT;
    if (result != SNAPSHOT_READ)
        return;
    carry_over_newer_states(world);
    parsed_snapshot spare = world->latest;
    world->latest = world->incoming;
    world->incoming = spare;
    world->status->snapshots++;
    world->news->has_snapshot = true;
    if (previous)
        measure_link(world, previous_tick, local);
    else
        start_clocks(world, local);
    bool moves_cover = apply_cells(world);
    if (client_world_own_id(world))
        reconcile(world, local);
    apply_snapshot(world, previous_tick);
    if (moves_cover)
        known_shots_replan(&world->shots, &world->terrain->map, world->latest.frame->tick);
}

static void predict_tick(client_world *world, const input *controls) {
    body_report report =
        predictor_step(&world->predictor, controls, world->prediction_clock.reading - world->local);
    const standing *own = &world->latest.frame->head.own.standing;
    int32_t tick = world->predictor.newest;
    const pose *pose = &predictor_newest(&world->predictor)->pose;
    world->status->inputs++;
    if (report.dashed)
        add_event(world, &(event){EVENT_DASH, tick, pose->position, .actor = own->id});
    for (int arrived = 0; report.teleported && arrived < 2; arrived++)
        add_event(world, &(event){EVENT_TELEPORT, tick, arrived ? pose->position : report.left,
                                  own->id, own->id, .detail = arrived});
    if (report.refused)
        add_event(world,
                  &(event){EVENT_REFUSED, tick,
                           cell_centre(controls->order == ORDER_GOTO
                                           ? controls->goal
                                           : predictor_newest(&world->predictor)->body.route.goal),
                           own->id, .detail = REFUSAL_NO_ROUTE});
    if (report.fired) {
        report.shot.owner = own->id;
        report.shot.team = own->team;
        report.shot.birth = tick;
        known_shots_predict(&world->shots, &report.shot, &world->terrain->map);
        add_fired_event(world, &report.shot);
    }
}

/* Returns how far the server's lag compensation should rewind the others. The extra tick is there
 * because the player reacts to a frame that was drawn before the input's own tick. */
static int32_t ticks_to_rewind(const client_world *world) {
    return (int32_t)fmin(
        fmax(round(world->prediction_clock.reading - world->interpolation_clock.reading + 1), 0),
        REWIND_TICKS_MAX);
}

void client_world_advance(client_world *world, input_latch *latch, double local) {
    int32_t tick = world->latest.frame->tick;
    double elapsed = local - world->local;
    world->local = local;
    /* Until this snapshot came, no tick after the previous one could have been shown. */
    if (tick != world->sampled_tick)
        tick_clock_add_sample(&world->interpolation_clock, world->sampled_tick - local);
    world->sampled_tick = tick;
    double limit = fmin(tick + round_trip_ticks(world) + PREDICTED_TICKS_MAX, TICK_MAX);
    tick_clock_advance(&world->interpolation_clock, local, elapsed, tick + OVERDUE_TICKS);
    tick_clock_advance(&world->prediction_clock, local, elapsed, limit);

    while (client_world_own_id(world) &&
           world->predictor.newest < world->prediction_clock.reading) {
        /* After a stall, the server has already run these ticks on what was held. */
        bool overdue = world->prediction_clock.reading - world->predictor.newest > OVERDUE_TICKS;
        input next = overdue ? input_held(&predictor_newest(&world->predictor)->controls)
                             : input_latch_take(latch);
        next.rewind = ticks_to_rewind(world);
        predict_tick(world, &next);
    }
}

snapshot_head client_world_head(const client_world *world) {
    snapshot_head head = world->latest.frame->head;
    if (client_world_own_id(world)) {
        head.own.pose = predictor_newest(&world->predictor)->pose;
        head.own.body = predictor_newest(&world->predictor)->body;
    }
    return head;
}

static const char *find_name(const void *world, entity_id id) {
    return client_world_name(world, id);
}

void client_world_fill_view(const client_world *world, view *view) {
    const snapshot *frame = world->latest.frame;
    int32_t present = client_world_own_id(world) ? world->predictor.newest : frame->tick;
    view->tick = frame->tick;
    view->lag = present + 1 - frame->tick;
    view->terrain = world->terrain;
    view->rules = &world->welcome.rules;
    view->mode = &world->welcome.mode;
    view->match = frame->head.match;
    view->own = client_world_head(world).own;
    view->standings = frame->head.standings;
    view->find_name = find_name;
    view->names = world;
    view->entities.count = view->pieces.count = view->shots.count = 0;
    for (int i = 0; i < frame->entities.count; i++)
        view_add(view, client_world_entity(world, i));
    for (int i = 0; i < world->shots.count; i++) {
        const known_shot *shot = &world->shots.items[i];
        const volley *volley = &shot->volley;
        if (present < volley->birth || present >= shot->ends)
            continue;
        vec2 position = flight_position(&shot->plan, volley->origin, present - volley->birth);
        LIST_PUSH(view->shots,
                  (shot_state){volley->owner, volley->team, volley->kind, position,
                               shot->plan.velocity, flight_half_size(volley), shot->plan.end,
                               present - volley->birth, volley->birth + shot->plan.life - present});
    }
}
