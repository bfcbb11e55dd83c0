#include "server/sync/world_index.h"

#include "common/game/visibility.h"
#include "server/game/describe.h"
#include "server/game/projectiles.h"
#include "server/game/squads.h"

enum {
    BUCKET_BITS = 3,       /* A view spans a few buckets each way. */
    SHOT_BUCKET_BITS = 2,  /* Shots are many, so it pays to look at fewer outside the view. */
    EVENT_BUCKET_BITS = 4, /* Events are few, and the cost is in starting on each row. */
};

world_index world_index_create(const world *world) {
    const tilemap *map = world_map(world);
    return (world_index){
        .world = world,
        .map_size = {map->width, map->height},
        .states = NEW_ARRAY(entity_state, world->entity_ids.capacity),
        .own_pieces = NEW_ARRAY(int32_t, world->entity_ids.capacity),
        .entities = grid_create(map, BUCKET_BITS, world->entity_ids.capacity),
        .shots = grid_create(map, SHOT_BUCKET_BITS, world->max_projectiles),
        .shot_volleys = NEW_ARRAY(int32_t, world->max_projectiles),
        .last_kills = NEW_ARRAY(int64_t, world->entity_ids.capacity),
        .events = grid_create(map, EVENT_BUCKET_BITS, world->event_capacity),
        .recent_events = grid_create(map, EVENT_BUCKET_BITS, world->event_capacity),
    };
}

void world_index_free(world_index *index) {
    free(index->states);
    free(index->own_pieces);
    grid_free(&index->entities);
    grid_free(&index->shots);
    free(index->shot_volleys);
    grid_free(&index->events);
    grid_free(&index->recent_events);
    free(index->last_kills);
}

static void index_entities(world_index *index) {
    const world *world = index->world;
    grid_clear(&index->entities);
    index->blip_count = index->downed_count = 0;
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *self = world_entity(world, i);
        int slot = id_pool_slot(&world->entity_ids, self->id);
        index->states[slot] = describe_entity(world, self);
        index->own_pieces[slot] = -1;
        if (entity_is(self, STATUS_OUT) || is_known_from_afar(&index->states[slot], TEAM_NONE))
            continue;
        if (entity_is(self, STATUS_DOWNED) && is_player_team(self->team) &&
            index->downed_count < FAR_DOWNED_MAX)
            index->downed[index->downed_count++] = slot;
        index->blip_count += self->kind == KIND_CHARACTER || self->kind == KIND_ENEMY;
        grid_add(&index->entities, self->pose.position, slot);
    }
    grid_sort(&index->entities);
}

static void index_far_pieces(world_index *index) {
    const world *world = index->world;
    index->far_piece_count = 0;
    for (int i = 0; i < world->piece_count; i++) {
        int slot = id_pool_slot(&world->entity_ids, world->pieces[i]);
        const entity_state *piece = &index->states[slot];
        bool is_kept_from_all = piece->status & STATUS_HIDDEN && piece->team == TEAM_NONE;
        if (!is_known_from_afar(piece, TEAM_NONE))
            continue;
        if (is_kept_from_all && id_pool_has(&world->entity_ids, piece->owner)) {
            int32_t *first = &index->own_pieces[id_pool_slot(&world->entity_ids, piece->owner)];
            index->own_pieces[slot] = *first;
            *first = slot;
        } else if (!is_kept_from_all && index->far_piece_count < FAR_PIECES_MAX) {
            index->far_pieces[index->far_piece_count++] = slot;
        }
    }
}

int world_index_find_far(const world_index *index, entity_id player, int32_t team,
                         int32_t slots[FAR_ENTITIES_MAX]) {
    const id_pool *ids = &index->world->entity_ids;
    const squad *squad = squads_find(index->world, team);
    int count = 0;
    for (int i = 0; squad && i < SQUAD_SIZE_MAX; i++)
        if (squad->members[i] != player && id_pool_has(ids, squad->members[i]))
            slots[count++] = id_pool_slot(ids, squad->members[i]);
    for (int i = 0; i < index->downed_count; i++)
        if (index->states[index->downed[i]].team == team &&
            index->states[index->downed[i]].id != player)
            slots[count++] = index->downed[i];
    for (int i = 0; i < index->far_piece_count; i++)
        if (!is_hidden_from(&index->states[index->far_pieces[i]], player, team))
            slots[count++] = index->far_pieces[i];
    int slot = id_pool_has(ids, player) ? index->own_pieces[id_pool_slot(ids, player)] : -1;
    for (; slot >= 0 && count < FAR_ENTITIES_MAX; slot = index->own_pieces[slot])
        slots[count++] = slot;
    return count;
}

static void index_shots(world_index *index) {
    const world *world = index->world;
    grid_clear(&index->shots);
    for (int i = 0; i < world->projectile_count; i++)
        grid_add(&index->shots, projectile_position(&world->projectiles[i], world->tick), i);
    grid_sort(&index->shots);
}

static void index_volleys(world_index *index) {
    const world *world = index->world;
    for (int i = 0; i < index->shots.count; i++)
        index->shot_volleys[i] = world->projectiles[index->shots.sorted[i].index].volley;
}

static bool is_global_event(const event *event) {
    return event->type == EVENT_KILL || event->type == EVENT_JOIN || event->type == EVENT_LEAVE ||
           event->type == EVENT_WAVE;
}

/* A crowd kills far faster than anyone could read of it, so the news from afar is rationed. Kills
 * have a ration of their own, which nobody can use up by joining and leaving. */
static bool take_ration(world_index *index, const event *event) {
    static const rate ration = {.a_second = 5, .burst = 32};
    rate_limit *told = event->type == EVENT_KILL ? &index->kills_told : &index->others_told;
    return rate_limit_allows(told, ration, (double)event->tick / TICK_HZ) ||
           event->type == EVENT_WAVE;
}

static void index_global_events(world_index *index) {
    const world *world = index->world;
    if (index->events_seen < index->first_event)
        index->events_seen = index->first_event;
    for (; index->events_seen < world->event_count; index->events_seen++) {
        const event *event = world_event(world, index->events_seen);
        if (event->type == EVENT_KILL)
            index->last_kills[id_pool_slot(&world->entity_ids, event->actor)] = index->events_seen;
        if (!is_global_event(event) || !take_ration(index, event))
            continue;
        memmove(index->global_events + 1, index->global_events,
                sizeof index->global_events - sizeof *index->global_events);
        index->global_events[0] = index->events_seen;
        index->global_event_count = int_min(index->global_event_count + 1, GLOBAL_EVENTS_MAX);
    }
    while (index->global_event_count > 0 &&
           index->global_events[index->global_event_count - 1] < index->first_event)
        index->global_event_count--;
}

static void put_events_in_grid(const world_index *index, grid *grid, int first) {
    grid_clear(grid);
    for (int i = first; i < index->world->event_count - index->first_event; i++)
        grid_add(grid, world_event(index->world, index->first_event + i)->position, i);
    grid_sort(grid);
}

static void index_events(world_index *index) {
    const world *world = index->world;
    index->first_event = world_first_kept_event(world, index->first_event);
    while (index->first_event < world->event_count &&
           world_event(world, index->first_event)->tick <= world->tick - EVENT_AGE_MAX)
        index->first_event++;

    int count = (int)(world->event_count - index->first_event);
    for (int age = EVENT_AGE_MAX - 1, older = 0; age >= 0; age--) {
        while (older < count &&
               world_event(world, index->first_event + older)->tick <= world->tick - age)
            older++;
        index->older_events[age] = older;
    }
    put_events_in_grid(index, &index->events, 0);
    put_events_in_grid(index, &index->recent_events, index->older_events[RECENT_EVENT_TICKS]);
    index_global_events(index);
}

static void fit(world_index *index, const world *world) {
    const tilemap *map = world_map(world);
    if (index->entities.capacity < world->entity_ids.capacity ||
        index->shots.capacity < world->max_projectiles) {
        world_index_free(index);
        *index = world_index_create(world);
    } else if (!cell_equal(index->map_size, (cell){map->width, map->height})) {
        index->map_size = (cell){map->width, map->height};
        grid_refit(&index->entities, map, BUCKET_BITS);
        grid_refit(&index->shots, map, SHOT_BUCKET_BITS);
    }
    index->world = world;
}

void world_index_update_for_views(world_index *index, const world *world) {
    fit(index, world);
    index_entities(index);
    index_far_pieces(index);
    index_shots(index);
}

void world_index_update(world_index *index) {
    const world *world = index->world;
    world_index_update_for_views(index, world);
    index->head = (snapshot_head){.match = world->match};
    index->head.match.altered = world->altered;
    for (int i = 0; i < world->match.players && index->head.match.people < PEOPLE_TOLD_MAX; i++) {
        const entity *player = world_player(world, i);
        index->head.match.people += !entity_is(player, STATUS_BOT) && !player->character.has_left;
    }
    for (int i = 0; i < int_min(world->match.players, STANDINGS_MAX); i++)
        index->head.standings[i] = describe_standing(world_player(world, i));
    index_volleys(index);
    index_events(index);
}

static const char *find_name(const void *names, entity_id id) {
    const world *world = names;
    const entity *named = world_find(world, id);
    return named ? entity_name(named) : "";
}

static void begin_view(const world *world, view *view) {
    view->tick = world->tick;
    view->lag = 1;
    view->terrain = world->terrain;
    view->rules = &world->rules;
    view->mode = &world->mode_info;
    view->match = world->match;
    view->standings = NULL;
    view->find_name = find_name;
    view->names = world;
    view->entities.count = view->pieces.count = view->shots.count = 0;
}

static bool is_squad_mate(const entity_state *state, const entity *player) {
    return team_is_squad(player->team) && is_known_from_afar(state, player->team);
}

static void add_visible_entities(const world_index *index, viewpoint viewpoint,
                                 const entity *player, view *view) {
    const entity_state *states = index->states;
    grid_search search = grid_within(&index->entities, viewpoint.area);
    while (grid_next_row(&search))
        for (const grid_item *near = search.next; near < search.end; near++) {
            const entity_state *state = &states[near->index];
            if (viewpoint_sees(&viewpoint, near->position) && state->id != player->id &&
                !is_hidden_from(state, player->id, player->team) && !is_squad_mate(state, player))
                view_add(view, state);
        }
    int32_t far[FAR_ENTITIES_MAX];
    for (int i = 0, count = world_index_find_far(index, player->id, player->team, far); i < count;
         i++)
        if (states[far[i]].kind == KIND_PIECE || is_squad_mate(&states[far[i]], player) ||
            !viewpoint_sees(&viewpoint, states[far[i]].pose.position))
            view_add(view, &states[far[i]]);
}

static void add_visible_shots(const world_index *index, viewpoint viewpoint, view *view) {
    const world *world = index->world;
    grid_search search = grid_within(&index->shots, viewpoint.area);
    while (grid_next_row(&search))
        for (const grid_item *near = search.next; near < search.end; near++)
            if (viewpoint_sees(&viewpoint, near->position))
                LIST_PUSH(view->shots, describe_shot(world, &world->projectiles[near->index]));
}

void world_index_view(const world_index *index, const entity *player, view *view) {
    const world *world = index->world;
    begin_view(world, view);
    view->own = describe_own(player);
    view->standings = index->head.standings;
    viewpoint viewpoint = viewpoint_of_own(&world->rules, &view->own);
    add_visible_entities(index, viewpoint, player, view);
    if (index->shots.count > 0)
        add_visible_shots(index, viewpoint, view);
}

void world_view_everything(const world *world, view *view) {
    begin_view(world, view);
    for (int i = 0; i < world_entity_count(world); i++) {
        const entity *self = world_entity(world, i);
        describe_entity_into(view_append(view, self->kind), world, self);
    }
    for (int i = 0; i < world->projectile_count; i++)
        LIST_PUSH(view->shots, describe_shot(world, &world->projectiles[i]));
}
