#include "server/sync/snapshot_plan.h"

#include <string.h>

#include "common/game/visibility.h"

/* Most tiers grow by one with each cell of distance. */
enum {
    TIER_PERSONAL = 0, /* For what the viewer did, or had done to it. */
    TIER_THREAT = 1,
    TIER_CELL = 2,
    TIER_GLOBAL_EVENT = 4,
    TIER_ENTITY = 4,
    TIER_NAME = 8,
    TIER_BACKGROUND = 10,    /* For others' events, and shots that will pass wide. */
    TIER_REPEATED_CELL = 28, /* For one that may already be on its way. */
    TIER_FAR_CELL = 56,
    TIER_COUNT = 64,
    AFAR_DISTANCE =
        10, /* What is known from afar goes as early as if it were no farther than this. */
    NEAR_MISS = 3 * FIXED_ONE / 2,
};

/* Of the cells out of view, each snapshot looks at so many, and has no more than so many. */
enum { FAR_CELLS_EXAMINED = 64, FAR_CELLS_MAX = 32 };

/* In a crowd, what is far from a viewer and has only moved is left out of some snapshots. */
enum {
    CROWD_PLAYERS = 100,
    FULL_RATE_CELLS = 8,
    DISTANT_PERIOD = 2,   /* So many snapshots bring one change, */
    OFF_SCREEN_PERIOD = 4 /* and so many for what is in the margin round the screen. */
};

/* Most of what is near a viewer is known to it already. So each search below tests for "in view and
 * new" with one branch, which is seldom taken, in place of two that would often be mispredicted. */

/* What the functions below share while they build one viewer's plan. */
typedef struct planner {
    snapshot_plan *plan;
    const world_index *index;
    const state_history *history;
    const viewer *viewer;
    const sent_snapshot *baseline;
    int32_t team, squad; /* `squad` is the team if that is one, and otherwise -1. */
    viewpoint viewpoint;
    bool is_thinned;
    box screen, event_area;
} planner;

snapshot_plan *snapshot_plan_create(const world *world) {
    snapshot_plan *plan = NEW(snapshot_plan);
    plan->entity_marks = NEW_ARRAY(uint32_t, world->entity_ids.capacity);
    plan->name_marks = NEW_ARRAY(uint32_t, world->entity_ids.capacity);
    plan->volley_marks = NEW_ARRAY(volley_mark, world->volley_ids.capacity);
    LIST_RESERVE(plan->draft.entities, SNAPSHOT_ENTITIES_MAX);
    return plan;
}

void snapshot_plan_destroy(snapshot_plan *plan) {
    free(plan->draft.entities.items);
    free(plan->draft.volleys.items);
    free(plan->draft.names.items);
    free(plan->draft.cells.items);
    free(plan->ordered.items);
    free(plan->found.items);
    free(plan->entity_marks);
    free(plan->name_marks);
    free(plan->volley_marks);
    change_cache_free(&plan->changes);
    free(plan);
}

static void begin_afresh(snapshot_plan *plan, const world *world) {
    sent_snapshot *draft = &plan->draft;
    draft->entities.count = draft->volleys.count = draft->names.count = draft->cells.count = 0;
    plan->found.count = 0;
    if ((plan->number += 2) != 0)
        return;
    /* The numbers have come round, as they do within a day of a large crowd. */
    plan->number = 2;
    memset(plan->entity_marks, 0, sizeof(uint32_t) * (size_t)world->entity_ids.capacity);
    memset(plan->name_marks, 0, sizeof(uint32_t) * (size_t)world->entity_ids.capacity);
    memset(plan->volley_marks, 0, sizeof(volley_mark) * (size_t)world->volley_ids.capacity);
}

/* Marks a slot as dealt with. Returns true only the first time in each plan. */
static bool mark(const snapshot_plan *plan, uint32_t *slot_mark) {
    bool first = *slot_mark != plan->number;
    *slot_mark = plan->number;
    return first;
}

static inline void add(snapshot_plan *plan, plan_item_type type, int tier, int index, int place) {
    LIST_PUSH(plan->found, (plan_item){(uint8_t)type, (uint8_t)int_min(tier, TIER_COUNT - 1),
                                       (int16_t)place, index});
}

static int cells_away(const planner *planner, vec2 position) {
    return int_max(int_abs(position.x - planner->viewpoint.centre.x),
                   int_abs(position.y - planner->viewpoint.centre.y)) /
           FIXED_ONE;
}

/* Plans to send a character's name or a piece's label, unless the client has it. Returns whether it
 * lacks it. */
static bool add_name(const planner *planner, entity_id id, int tier) {
    if (id == 0 || known_ids_has(&planner->viewer->names, id))
        return false;
    const world *world = planner->index->world;
    int slot = id_pool_slot(&world->entity_ids, id);
    if (world->entities[slot].id != id || !*entity_name(&world->entities[slot]))
        return false;
    if (mark(planner->plan, &planner->plan->name_marks[slot]))
        add(planner->plan, PLAN_ITEM_NAME, tier, slot, 0);
    return true;
}

static inline bool is_hidden(const planner *planner, const entity_state *state) {
    return state && is_hidden_from(state, planner->viewer->character, planner->team);
}

static int distance_to(const planner *planner, const entity_state *state) {
    int distance = cells_away(planner, state->pose.position);
    return is_known_from_afar(state, planner->team) ? int_min(distance, AFAR_DISTANCE) : distance;
}

static int entity_tier(const planner *planner, int slot, int distance) {
    const viewer *viewer = planner->viewer;
    return TIER_ENTITY + (viewer->behind
                              ? 2 * distance / (1 + viewer->skipped[slot % VIEWER_SKIP_COUNTS])
                              : 2 * distance);
}

/* The viewer's own viewpoint, narrowed until it holds no more than so many entities. */
static viewpoint entity_viewpoint(const planner *planner, int most) {
    viewpoint narrowed = planner->viewpoint;
    vec2 half_size = viewpoint_half_size(&narrowed);
    while (planner->index->entities.count > most && half_size.x > FIXED_ONE) {
        grid_search search = grid_within(&planner->index->entities, narrowed.area);
        int count = 0;
        for (grid_search rows = search; grid_next_row(&rows);)
            count += (int)(rows.end - rows.next);
        if (count <= most) /* Even the whole buckets hold no more. */
            break;
        for (count = 0; count <= most && grid_next(&search);)
            count++;
        if (count <= most)
            break;
        half_size = vec2_scale(half_size, FIXED(0.8));
        narrowed = viewpoint_around(narrowed.centre, half_size);
    }
    return narrowed;
}

/* Entities take turns by their ids, which spreads the changes evenly. The baseline may be several
 * snapshots old, so a turn is also taken whenever the state in it has waited for a whole period. */
static bool may_wait(const planner *planner, const entity_digest *now, int32_t known_tick,
                     int distance) {
    int period = box_contains(planner->screen, now->position) ? DISTANT_PERIOD : OFF_SCREEN_PERIOD;
    int32_t turn = planner->history->tick / TICKS_PER_SNAPSHOT + now->id;
    return planner->is_thinned & (distance >= FULL_RATE_CELLS) & (now->notable_tick <= known_tick) &
           ((turn & (period - 1)) != 0) &
           (planner->baseline->tick - known_tick < (period - 1) * TICKS_PER_SNAPSHOT);
}

/* Decides what the snapshot says of an entity that the client has in its baseline. One whose state
 * has left the history is reported gone, and add_entities then sends it again whole. */
static delta_kind plan_known_entity(const planner *planner, const viewpoint *viewpoint, int place) {
    snapshot_plan *plan = planner->plan;
    sent_entity known = planner->baseline->entities.items[place];
    const entity_digest *now = state_history_find(planner->history, known.id);
    if (!now || !state_history_has(planner->history, now, known.tick))
        return DELTA_REMOVED;
    int slot = (int)(now - planner->history->digests),
        distance = cells_away(planner, now->position);
    bool is_ordinary = now->is_ordinary && now->team != planner->squad;
    bool is_known = viewpoint_sees(viewpoint, now->position);
    if (!is_ordinary) {
        const entity_state *state = &planner->index->states[slot];
        is_known =
            (is_known || is_known_from_afar(state, planner->team)) && !is_hidden(planner, state);
        distance = distance_to(planner, state);
    }
    if (!is_known)
        return DELTA_REMOVED;
    plan->entity_marks[slot] = plan->number;
    if (known.nameless)
        known.nameless = add_name(planner, known.id, TIER_NAME + distance);
    plan->draft_places[place] = (int16_t)plan->draft.entities.count;
    plan->draft.entities.items[plan->draft.entities.count++] = known;

    /* Which of them have changed cannot be foreseen, so the item is written whether or not it
     * counts. */
    bool has_changed = now->tick != known.tick;
    add(plan, PLAN_ITEM_CHANGE, entity_tier(planner, slot, distance), slot, place);
    bool waits = is_ordinary & may_wait(planner, now, known.tick, distance);
    bool is_sent = has_changed & !waits;
    plan->found.count -= !is_sent;
    MEMORY_PREFETCH(state_history_at(planner->history, now, is_sent ? known.tick : now->tick));
    return has_changed ? DELTA_STALE : DELTA_UNCHANGED;
}

static void add_new_entity(const planner *planner, int slot) {
    const entity_state *state = &planner->index->states[slot];
    mark(planner->plan, &planner->plan->entity_marks[slot]);
    int distance = distance_to(planner, state);
    add_name(planner, state->id, TIER_NAME + distance);
    add(planner->plan, PLAN_ITEM_ENTITY, entity_tier(planner, slot, distance), slot, 0);
}

static void add_entities(const planner *planner) {
    snapshot_plan *plan = planner->plan;
    int32_t far[FAR_ENTITIES_MAX];
    int far_count =
        world_index_find_far(planner->index, planner->viewer->character, planner->team, far);
    viewpoint viewpoint = entity_viewpoint(planner, SNAPSHOT_ENTITIES_MAX - far_count);
    for (int i = 0; i < planner->baseline->entities.count; i++)
        plan->fates[i] = plan_known_entity(planner, &viewpoint, i);
    int room = SNAPSHOT_ENTITIES_MAX - plan->draft.entities.count;
    for (int i = 0; i < far_count; i++)
        if (plan->entity_marks[far[i]] != plan->number && room-- > 0)
            add_new_entity(planner, far[i]);
    grid_search search = grid_within(&planner->index->entities, viewpoint.area);
    while (grid_next_row(&search))
        for (const grid_item *near = search.next; near < search.end; near++) {
            bool fresh = plan->entity_marks[near->index] != plan->number;
            if (!(viewpoint_sees(&viewpoint, near->position) & fresh))
                continue;
            const entity_state *state = &planner->index->states[near->index];
            if (state->id != planner->viewer->character && !is_hidden(planner, state) && room-- > 0)
                add_new_entity(planner, near->index);
        }
}

/* The client counts as having only the volleys that were in view, so one that comes back into view
 * is sent again. That keeps a viewer's memory in step with what it sees, and not with the crowd. */
static void mark_known_volleys(const planner *planner) {
    const id_list *known = &planner->baseline->volleys;
    const id_pool *ids = &planner->index->world->volley_ids;
    for (int i = 0; i < known->count; i++)
        planner->plan->volley_marks[id_pool_slot(ids, known->items[i])] =
            (volley_mark){known->items[i], planner->plan->number};
}

static bool is_marked(const snapshot_plan *plan, volley_mark mark, int32_t id) {
    return (mark.id == id) & (mark.number >= plan->number);
}

/* Plans to send it, unless the client has it. */
static void add_volley(const planner *planner, int32_t id, int tier) {
    const id_pool *ids = &planner->index->world->volley_ids;
    snapshot_plan *plan = planner->plan;
    int slot = id_pool_slot(ids, id);
    if (is_marked(plan, plan->volley_marks[slot], id) || !id_pool_remembers(ids, id))
        return;
    plan->volley_marks[slot] = (volley_mark){id, plan->number + 1};
    add(plan, PLAN_ITEM_VOLLEY, tier, slot, 0);
}

static int shot_tier(const planner *planner, const projectile *shot, vec2 position) {
    if (shot->owner == planner->viewer->character)
        return TIER_PERSONAL;
    if (shot->plan.motion >=
        MOTION_LOBBED) /* A shell or a flame is a danger to all round its end. */
        return TIER_THREAT + cells_away(planner, shot->plan.end);
    vec2 gap = vec2_sub(planner->viewpoint.centre, position), velocity = shot->plan.velocity;
    int64_t off_line = vec2_dot(gap, (vec2){velocity.y, -velocity.x});
    bool threatens =
        are_opponents(shot->owner, shot->team, planner->viewer->character, planner->team) &&
        (vec2_within(position, planner->viewpoint.centre, NEAR_MISS) ||
         vec2_dot(gap, velocity) > 0) &&
        llabs(off_line) < (int64_t)NEAR_MISS * (int_abs(velocity.x) + int_abs(velocity.y));
    return threatens ? TIER_THREAT + cells_away(planner, position) / 4
                     : TIER_BACKGROUND + cells_away(planner, position);
}

static void add_volleys(const planner *planner) {
    const world_index *index = planner->index;
    snapshot_plan *plan = planner->plan;
    id_list kept = plan->draft.volleys;
    viewpoint viewpoint = planner->viewpoint;
    grid_search search = grid_within(&index->shots, viewpoint.area);
    while (grid_next_row(&search)) {
        LIST_RESERVE(kept, kept.count + (int)(search.end - search.next));
        for (const grid_item *near = search.next; near < search.end; near++) {
            int32_t id = index->shot_volleys[near - index->shots.sorted];
            volley_mark mark = plan->volley_marks[id_pool_slot(&index->world->volley_ids, id)];
            bool is_seen = viewpoint_sees(&viewpoint, near->position);
            kept.items[kept.count] = id;
            kept.count += is_seen & (mark.id == id) & (mark.number == plan->number);
            if (is_seen & !is_marked(plan, mark, id))
                add_volley(
                    planner, id,
                    shot_tier(planner, &index->world->projectiles[near->index], near->position));
        }
    }
    plan->draft.volleys = kept;
}

static bool is_personal(const planner *planner, const event *event) {
    entity_id self = planner->viewer->character;
    return self && (event->actor == self || event->subject == self);
}

/* Most events happen where their subject is, and a dash where its actor is. */
static bool gives_away_the_hidden(const planner *planner, const event *event) {
    entity_id there = event->type == EVENT_DASH ? event->actor : event->subject;
    return is_hidden(planner, world_index_find(planner->index, there));
}

static bool sees_event(const planner *planner, const event *event) {
    if (is_personal(planner, event))
        return box_contains(planner->event_area, event->position);
    return event->type != EVENT_REFUSED && viewpoint_sees(&planner->viewpoint, event->position) &&
           !gives_away_the_hidden(planner, event);
}

static void add_event(const planner *planner, int index) {
    const event *event = world_event(planner->index->world, planner->index->first_event + index);
    if (!sees_event(planner, event))
        return;
    int tier = is_personal(planner, event) ? TIER_PERSONAL
                                           : TIER_BACKGROUND + cells_away(planner, event->position);
    /* A shot at point-blank range begins and ends between two snapshots. */
    if (event->volley)
        add_volley(planner, event->volley, tier);
    add(planner->plan, PLAN_ITEM_EVENT, tier, index, 0);
    if (event->type == EVENT_KILL)
        add_name(planner, event->actor, tier);
    if (event->type == EVENT_JOIN || event->type == EVENT_LEAVE)
        add_name(planner, event->subject, tier);
}

static int64_t first_unacknowledged(const planner *planner) {
    const world_index *index = planner->index;
    int32_t age = index->world->tick - planner->viewer->acked_tick;
    return index->first_event + (age < EVENT_AGE_MAX ? index->older_events[age] : 0);
}

static void add_events(const planner *planner) {
    int32_t age = planner->index->world->tick - planner->viewer->acked_tick;
    int acked = (int)(first_unacknowledged(planner) - planner->index->first_event);
    grid_search search = grid_within(age <= RECENT_EVENT_TICKS ? &planner->index->recent_events
                                                               : &planner->index->events,
                                     planner->event_area);
    while (grid_next_row(&search))
        for (const grid_item *near = search.next; near < search.end; near++)
            if (box_contains(search.area, near->position) & (near->index >= acked))
                add_event(planner, near->index);
}

static void add_global_event(const planner *planner, int64_t number) {
    const event *event = world_event(planner->index->world, number);
    if (event->tick <= planner->viewer->acked_tick)
        return;
    add_name(planner, event->actor, TIER_GLOBAL_EVENT);
    add_name(planner, event->subject, TIER_GLOBAL_EVENT);
    if (!sees_event(planner, event))
        add(planner->plan, PLAN_ITEM_GLOBAL_EVENT, TIER_GLOBAL_EVENT,
            (int)(number - planner->index->first_event), 0);
}

static bool is_in_ration(const world_index *index, int64_t number) {
    for (int i = 0; i < index->global_event_count; i++)
        if (index->global_events[i] == number)
            return true;
    return false;
}

/* A player hears of its own kills, however far away, and whatever the ration. It seldom has one
 * that it has not acknowledged, so the search for any before that costs little. */
static void add_global_events(const planner *planner) {
    const world_index *index = planner->index;
    for (int i = 0; i < index->global_event_count; i++)
        add_global_event(planner, index->global_events[i]);
    entity_id self = planner->viewer->character;
    int64_t last_kill = index->last_kills[id_pool_slot(&index->world->entity_ids, self)];
    for (int64_t number = last_kill;
         self && number >= first_unacknowledged(planner) && number < index->events_seen; number--) {
        const event *event = world_event(index->world, number);
        if (event->type == EVENT_KILL && event->actor == self && !is_in_ration(index, number))
            add_global_event(planner, number);
    }
}

/* A baseline in which everything fitted left the client with every name in its head. */
static void add_names_in_head(const planner *planner) {
    const sent_snapshot *baseline = planner->baseline;
    const snapshot_head *head = &planner->index->head,
                        *named = state_history_head(planner->history,
                                                    baseline->is_whole ? baseline->tick : 0);
    if (!baseline->is_whole)
        add_name(planner, planner->viewer->character, TIER_PERSONAL);
    add_name(planner, head->match.outcome.player, TIER_GLOBAL_EVENT);
    for (int i = 0; i < STANDINGS_MAX; i++)
        if (head->standings[i].id != named->standings[i].id)
            add_name(planner, head->standings[i].id, TIER_NAME);
}

static void add_cells(const planner *planner, const cell_log *log, known_cells *known) {
    if (!known_cells_refresh(known, log))
        return;
    int32_t acked_tick = planner->viewer->acked_tick;
    cell_box near = {cell_at(planner->viewpoint.area.min), cell_at(planner->viewpoint.area.max)};
    cell_log_search search = cell_log_within(log, near);
    for (int slot; (slot = cell_log_next(&search)) >= 0;) {
        cell at = cell_change_at(&log->slots.items[slot].state);
        if (known_cells_has(known, log, slot) || !cell_box_contains(near, at))
            continue;
        int tier =
            known_cells_awaits(known, log, slot, acked_tick) ? TIER_REPEATED_CELL : TIER_CELL;
        add(planner->plan, PLAN_ITEM_CELL, tier + cells_away(planner, cell_centre(at)), slot, 0);
    }
    int room = FAR_CELLS_MAX;
    for (int left = int_min(log->slots.count, FAR_CELLS_EXAMINED); left > 0 && room > 0; left--) {
        int slot = known_cells_next(known, log);
        if (known_cells_has(known, log, slot) || known_cells_awaits(known, log, slot, acked_tick) ||
            cell_box_contains(near, cell_change_at(&log->slots.items[slot].state)))
            continue;
        add(planner->plan, PLAN_ITEM_CELL, TIER_FAR_CELL, slot, 0);
        room--;
    }
}

static void sort_by_tier(snapshot_plan *plan) {
    int starts[TIER_COUNT + 1] = {0};
    for (int i = 0; i < plan->found.count; i++)
        starts[plan->found.items[i].tier + 1]++;
    for (int tier = 1; tier < TIER_COUNT; tier++)
        starts[tier] += starts[tier - 1];
    LIST_RESERVE(plan->ordered, plan->found.count);
    plan->ordered.count = plan->found.count;
    for (int i = 0; i < plan->found.count; i++)
        plan->ordered.items[starts[plan->found.items[i].tier]++] = plan->found.items[i];
}

/* However far a spectator would like to see, in a large match it costs what a player does. */
static viewpoint viewpoint_of(const world_index *index, const viewer *viewer,
                              const own_state *own) {
    const entity_state *watched = world_index_find(index, viewer->watched);
    if (viewer->character && !watched)
        return viewpoint_of_own(&index->world->rules, own);
    vec2 centre = watched ? watched->pose.position : viewer->camera;
    viewpoint usual = viewpoint_of_player(&index->world->rules, centre);
    if (viewer->character || !blip_cycle_is_small(index))
        return usual;
    vec2 least = viewpoint_half_size(&usual);
    return viewpoint_around(centre, (vec2){int_max(least.x, viewer->reach.x * FIXED_ONE),
                                           int_max(least.y, viewer->reach.y * FIXED_ONE)});
}

void snapshot_plan_build(snapshot_plan *plan, const viewer_sources *from, viewer *viewer,
                         const sent_snapshot *baseline) {
    const world *world = from->index->world;
    int32_t team = plan->draft.own.standing.team;
    viewpoint viewpoint = viewpoint_of(from->index, viewer, &plan->draft.own);
    planner planner = {
        .plan = plan,
        .index = from->index,
        .history = from->history,
        .viewer = viewer,
        .baseline = baseline,
        .team = team,
        .squad = team_is_squad(team) ? team : -1,
        .viewpoint = viewpoint,
        .event_area = viewpoint_event_area(&viewpoint, &world->rules),
        .is_thinned = !viewer->is_exact && world->match.players > CROWD_PLAYERS,
        .screen = box_around(viewpoint.centre,
                             (vec2){world->rules.view_width / 2, world->rules.view_height / 2})};
    begin_afresh(plan, world);
    mark_known_volleys(&planner);
    add_global_events(&planner);
    add_names_in_head(&planner);
    add_events(&planner);
    add_volleys(&planner);
    add_entities(&planner);
    add_cells(&planner, from->cells, &viewer->cells);
    sort_by_tier(plan);
}
