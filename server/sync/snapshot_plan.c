#include "server/sync/snapshot_plan.h"

#include <string.h>

/* Most ranks grow by one with each cell of distance. */
enum {
    RANK_PERSONAL = 0, /* What the viewer did, or had done to it. */
    RANK_THREAT = 1,
    RANK_HEADLINE = 4,
    RANK_ENTITY = 4,
    RANK_NAME = 8,
    RANK_BACKGROUND = 10, /* Others' events, and shots that will pass wide. */
    RANK_COUNT = 64,
    NEAR_MISS = 3 * FIXED_ONE / 2,
};

/* Most of what is near a viewer is known to it already. So each search below tests for "in view and
 * new" with one branch, which is seldom taken, in place of two that would often be mispredicted. */

/* Whose plan it is, and where they look. */
typedef struct planner {
    snapshot_plan *plan;
    const world_index *all;
    const state_history *past;
    const viewer *eyes;
    int32_t team;
    vec2 centre;
    box area;
} planner;

snapshot_plan snapshot_plan_create(const world *game) {
    return (snapshot_plan){.entity_marks = NEW_ARRAY(uint64_t, game->entity_ids.capacity),
                           .name_marks = NEW_ARRAY(uint64_t, game->entity_ids.capacity),
                           .volley_marks = NEW_ARRAY(uint64_t, game->volley_ids.capacity)};
}

void snapshot_plan_free(snapshot_plan *plan) {
    free(plan->ordered.items);
    free(plan->found.items);
    free(plan->entity_marks);
    free(plan->name_marks);
    free(plan->volley_marks);
}

/* True the first time for each plan. */
static bool mark(const snapshot_plan *plan, uint64_t *slot_mark) {
    bool first = *slot_mark != plan->number;
    *slot_mark = plan->number;
    return first;
}

static void add(snapshot_plan *plan, plan_item_type type, int rank, int index, int place) {
    LIST_PUSH(plan->found, (plan_item){(uint8_t)type, (uint8_t)int_min(rank, RANK_COUNT - 1),
                                       (int16_t)place, index});
}

static int cells_away(const planner *now, vec2 position) {
    return int_max(int_abs(position.x - now->centre.x), int_abs(position.y - now->centre.y)) /
           FIXED_ONE;
}

/* False if there is no need. */
static bool add_name(const planner *now, entity_id id, int rank) {
    if (id == 0 || known_ids_has(&now->eyes->names, id))
        return false;
    const world *game = now->all->game;
    int slot = id_pool_slot(&game->entity_ids, id);
    if (game->entities[slot].id != id || game->entities[slot].kind != KIND_CHARACTER)
        return false;
    if (mark(now->plan, &now->plan->name_marks[slot]))
        add(now->plan, PLAN_ITEM_NAME, rank, slot, 0);
    return true;
}

static int entity_rank(const planner *now, int slot, vec2 position) {
    int distance = 2 * cells_away(now, position);
    return RANK_ENTITY + (now->eyes->behind ? distance / (1 + now->eyes->waits[slot]) : distance);
}

/* The view, narrowed until it holds no more than a snapshot can. */
static box entity_area(const planner *now) {
    vec2 half_size = vec2_sub(now->area.max, now->centre);
    while (now->all->entities.count > SNAPSHOT_ENTITIES_MAX && half_size.x > FIXED_ONE) {
        grid_search search = grid_within(&now->all->entities, box_around(now->centre, half_size));
        int count = 0;
        while (count <= SNAPSHOT_ENTITIES_MAX && grid_next(&search))
            count++;
        if (count <= SNAPSHOT_ENTITIES_MAX)
            break;
        half_size = vec2_scale(half_size, FIXED(0.8));
    }
    return box_around(now->centre, half_size);
}

static fate follow_up(const planner *now, box area, sent_entity known) {
    snapshot_plan *plan = now->plan;
    const past_state *latest = state_history_latest(now->past, known.id);
    if (!latest || !box_contains(area, latest->state.pose.position) ||
        !state_history_find(now->past, known.id, known.tick))
        return FATE_GONE;

    vec2 position = latest->state.pose.position;
    int slot = id_pool_slot(now->past->ids, known.id), place = plan->kept_count++;
    mark(plan, &plan->entity_marks[slot]);
    known.nameless =
        known.nameless && add_name(now, known.id, RANK_NAME + cells_away(now, position));
    plan->kept[place] = known;
    if (latest->tick == known.tick)
        return FATE_SAME;
    add(plan, PLAN_ITEM_CHANGE, entity_rank(now, slot, position), slot, place);
    return FATE_CHANGED;
}

static void add_entities(const planner *now, const sent_snapshot *baseline) {
    snapshot_plan *plan = now->plan;
    box area = entity_area(now);
    plan->kept_count = 0;
    for (int i = 0; i < baseline->entities.count; i++)
        plan->fates[i] = follow_up(now, area, baseline->entities.items[i]);

    int room = SNAPSHOT_ENTITIES_MAX - plan->kept_count;
    grid_search search = grid_within(&now->all->entities, area);
    while (grid_next_row(&search))
        for (const grid_item *near = search.next; near < search.end; near++) {
            bool fresh = plan->entity_marks[near->index] != plan->number;
            if (!(box_contains(area, near->position) & fresh))
                continue;
            entity_id id = now->all->states[near->index].id;
            if (id == now->eyes->character || room-- <= 0)
                continue;
            add_name(now, id, RANK_NAME + cells_away(now, near->position));
            add(plan, PLAN_ITEM_ENTITY, entity_rank(now, near->index, near->position), near->index,
                0);
        }
}

static void add_volley(const planner *now, int32_t id, int rank) {
    const id_pool *ids = &now->all->game->volley_ids;
    if (id_pool_remembers(ids, id) &&
        mark(now->plan, &now->plan->volley_marks[id_pool_slot(ids, id)]))
        add(now->plan, PLAN_ITEM_VOLLEY, rank, id_pool_slot(ids, id), 0);
}

static int shot_rank(const planner *now, const projectile *shot, vec2 position) {
    if (shot->owner == now->eyes->character)
        return RANK_PERSONAL;
    vec2 gap = vec2_sub(now->centre, position), velocity = shot->plan.velocity;
    int64_t off_line = vec2_dot(gap, (vec2){velocity.y, -velocity.x});
    bool threatens =
        are_opponents(shot->owner, shot->team, now->eyes->character, now->team) &&
        (vec2_within(position, now->centre, NEAR_MISS) || vec2_dot(gap, velocity) > 0) &&
        llabs(off_line) < (int64_t)NEAR_MISS * (int_abs(velocity.x) + int_abs(velocity.y));
    return threatens ? RANK_THREAT + cells_away(now, position) / 4
                     : RANK_BACKGROUND + cells_away(now, position);
}

static void add_volleys(const planner *now) {
    const world_index *all = now->all;
    grid_search search = grid_within(&all->shots, now->area);
    while (grid_next_row(&search))
        for (const grid_item *near = search.next; near < search.end; near++) {
            int32_t id = all->shot_volleys[near - all->shots.sorted];
            bool fresh = !known_ids_has(&now->eyes->volleys, id);
            if (box_contains(search.area, near->position) & fresh)
                add_volley(now, id,
                           shot_rank(now, &all->game->projectiles[near->index], near->position));
        }
}

static bool is_personal(const planner *now, const event *happened) {
    entity_id self = now->eyes->character;
    return self && (happened->actor == self || happened->subject == self);
}

/* A player learns of its own hits even where they land just out of view. */
static box event_area(const planner *now) {
    vec2 half_size = vec2_sub(now->area.max, now->centre);
    fixed range = now->all->game->rules.blaster_range + 2 * FIXED_ONE;
    return box_around(now->centre,
                      (vec2){int_max(half_size.x, range), int_max(half_size.y, range)});
}

static bool is_witnessed(const planner *now, const event *happened) {
    if (is_personal(now, happened))
        return box_contains(event_area(now), happened->position);
    return happened->type != EVENT_REFUSED && box_contains(now->area, happened->position);
}

static void add_event(const planner *now, int index) {
    const event *happened = world_event(now->all->game, now->all->first_event + index);
    if (!is_witnessed(now, happened))
        return;
    int rank = is_personal(now, happened) ? RANK_PERSONAL
                                          : RANK_BACKGROUND + cells_away(now, happened->position);
    /* A shot at point-blank range begins and ends between two snapshots. */
    if (happened->volley && !known_ids_has(&now->eyes->volleys, happened->volley))
        add_volley(now, happened->volley, rank);
    add(now->plan, PLAN_ITEM_EVENT, rank, index, 0);
    if (happened->type == EVENT_KILL)
        add_name(now, happened->actor, rank);
}

static void add_events(const planner *now) {
    int32_t age = now->all->game->tick - now->eyes->heard_tick;
    int heard = age < EVENT_AGE_MAX ? now->all->older_events[age] : 0;
    grid_search search = grid_within(&now->all->events, event_area(now));
    while (grid_next_row(&search))
        for (const grid_item *near = search.next; near < search.end; near++)
            if (box_contains(search.area, near->position) & (near->index >= heard))
                add_event(now, near->index);
}

static void add_headlines(const planner *now) {
    for (int i = 0; i < now->all->headline_count; i++) {
        const event *happened = now->all->headlines[i];
        if (happened->tick <= now->eyes->heard_tick)
            continue;
        add_name(now, happened->actor, RANK_HEADLINE);
        add_name(now, happened->subject, RANK_HEADLINE);
        if (!is_witnessed(now, happened))
            add(now->plan, PLAN_ITEM_HEADLINE, RANK_HEADLINE, i, 0);
    }
    add_name(now, now->eyes->character, RANK_PERSONAL);
    for (int i = 0; i < STANDINGS_MAX; i++)
        add_name(now, now->all->head.standings[i].id, RANK_NAME);
}

static void sort_by_rank(snapshot_plan *plan) {
    int starts[RANK_COUNT + 1] = {0};
    for (int i = 0; i < plan->found.count; i++)
        starts[plan->found.items[i].rank + 1]++;
    for (int rank = 1; rank < RANK_COUNT; rank++)
        starts[rank] += starts[rank - 1];
    LIST_RESERVE(plan->ordered, plan->found.count);
    plan->ordered.count = plan->found.count;
    for (int i = 0; i < plan->found.count; i++)
        plan->ordered.items[starts[plan->found.items[i].rank]++] = plan->found.items[i];
}

/* However far a spectator would like to see, in a large match it costs what a player does. */
static box area_of(const world_index *all, const viewer *eyes, vec2 centre) {
    box usual = rules_view_area(&all->game->rules, centre);
    if (eyes->character || !blip_cycle_is_small(all))
        return usual;
    vec2 least = vec2_sub(usual.max, centre);
    return box_around(centre, (vec2){int_max(least.x, eyes->reach.x * FIXED_ONE),
                                     int_max(least.y, eyes->reach.y * FIXED_ONE)});
}

void snapshot_plan_draw_up(snapshot_plan *plan, const world_index *all, const state_history *past,
                           const viewer *eyes, const sent_snapshot *baseline) {
    const entity_state *focus =
        world_index_find(all, eyes->watched ? eyes->watched : eyes->character);
    planner now = {.plan = plan,
                   .all = all,
                   .past = past,
                   .eyes = eyes,
                   .team = focus ? focus->team : TEAM_NONE,
                   .centre = focus ? focus->pose.position : eyes->camera};
    now.area = area_of(all, eyes, now.centre);
    plan->number++;
    plan->found.count = 0;
    add_headlines(&now);
    add_events(&now);
    add_volleys(&now);
    add_entities(&now, baseline);
    sort_by_rank(plan);
}
