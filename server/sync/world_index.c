#include "server/sync/world_index.h"

#include "server/game/describe.h"
#include "server/game/projectiles.h"

enum {
    BUCKET_BITS = 3,     /* A view spans a few buckets each way. */
    SHOT_BUCKET_BITS = 2 /* Shots are many, so it pays to look at fewer outside the view. */
};

world_index world_index_create(const world *game) {
    const tilemap *map = world_map(game);
    return (world_index){
        .game = game,
        .states = NEW_ARRAY(entity_state, game->entity_ids.capacity),
        .entities = grid_create(map, BUCKET_BITS, game->entity_ids.capacity),
        .shots = grid_create(map, SHOT_BUCKET_BITS, game->max_projectiles),
        .shot_volleys = NEW_ARRAY(int32_t, game->max_projectiles),
        .events = grid_create(map, BUCKET_BITS, game->event_capacity),
    };
}

void world_index_free(world_index *all) {
    free(all->states);
    grid_free(&all->entities);
    grid_free(&all->shots);
    free(all->shot_volleys);
    grid_free(&all->events);
}

static void index_entities(world_index *all) {
    const world *game = all->game;
    grid_clear(&all->entities);
    all->figures = 0;
    for (int i = 0; i < world_entity_count(game); i++) {
        const entity *self = world_entity(game, i);
        int slot = id_pool_slot(&game->entity_ids, self->id);
        all->states[slot] = describe_entity(game, self);
        all->figures += self->kind == KIND_CHARACTER || self->kind == KIND_ENEMY;
        grid_add(&all->entities, self->pose.position, slot);
    }
    grid_sort(&all->entities);
}

static void index_shots(world_index *all) {
    const world *game = all->game;
    grid_clear(&all->shots);
    for (int i = 0; i < game->projectile_count; i++)
        grid_add(&all->shots, projectile_position(&game->projectiles[i], game->tick), i);
    grid_sort(&all->shots);
    all->volley_span = 0;
    for (int i = 0; i < all->shots.count; i++) {
        int32_t id = all->shot_volleys[i] = game->projectiles[all->shots.sorted[i].index].volley;
        all->volley_span = int_max(all->volley_span, (game->volley_ids.last_id - id) & ID_MAX);
    }
}

static bool is_headline(const event *happened) {
    return happened->type == EVENT_KILL || happened->type == EVENT_JOIN ||
           happened->type == EVENT_LEAVE || happened->type == EVENT_WAVE;
}

static void index_events(world_index *all) {
    const world *game = all->game;
    if (all->first_event < game->event_count - game->event_capacity)
        all->first_event = game->event_count - game->event_capacity;
    while (all->first_event < game->event_count &&
           world_event(game, all->first_event)->tick <= game->tick - EVENT_AGE_MAX)
        all->first_event++;

    int count = (int)(game->event_count - all->first_event);
    grid_clear(&all->events);
    for (int i = 0; i < count; i++)
        grid_add(&all->events, world_event(game, all->first_event + i)->position, i);
    grid_sort(&all->events);
    for (int age = EVENT_AGE_MAX - 1, older = 0; age >= 0; age--) {
        while (older < count &&
               world_event(game, all->first_event + older)->tick <= game->tick - age)
            older++;
        all->older_events[age] = older;
    }

    all->headline_count = 0;
    for (int i = count - 1; i >= 0 && all->headline_count < HEADLINES_MAX; i--)
        if (is_headline(world_event(game, all->first_event + i)))
            all->headlines[all->headline_count++] = world_event(game, all->first_event + i);
}

void world_index_update(world_index *all) {
    const world *game = all->game;
    all->head = (snapshot_head){.match = game->match};
    for (int i = 0; i < int_min(game->match.players, STANDINGS_MAX); i++)
        all->head.standings[i] = describe_standing(world_player(game, i));
    index_entities(all);
    index_shots(all);
    index_events(all);
}

static const char *find_name(const void *game, entity_id id) {
    const entity *named = world_find(game, id);
    return named && named->kind == KIND_CHARACTER ? named->character.name : "";
}

void world_index_view(const world_index *all, const entity *player, view *seen) {
    const world *game = all->game;
    seen->tick = game->tick;
    seen->lag = 1;
    seen->ground = game->ground;
    seen->rules = &game->rules;
    seen->mode = game->mode;
    seen->match = game->match;
    seen->own = describe_own(game, player);
    seen->standings = all->head.standings;
    seen->find_name = find_name;
    seen->names = game;
    seen->entities.count = seen->shots.count = 0;

    box area = rules_view_area(&game->rules, player->pose.position);
    grid_search search = grid_within(&all->entities, area);
    for (const grid_item *near; (near = grid_next(&search));)
        if (all->states[near->index].id != player->id)
            LIST_PUSH(seen->entities, all->states[near->index]);
    search = grid_within(&all->shots, area);
    for (const grid_item *near; (near = grid_next(&search));)
        LIST_PUSH(seen->shots, describe_shot(game, &game->projectiles[near->index]));
}
