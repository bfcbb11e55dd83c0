#include "server/env/lookout.h"

#include "server/game/describe.h"

enum { CROWD = 192, BUCKET_BITS = 3 };

void lookout_free(lookout *eyes) {
    view_free(&eyes->whole);
    view_free(&eyes->part);
    grid_free(&eyes->entities);
    grid_free(&eyes->shots);
}

static void begin_view(view *seen, const world *game) {
    seen->tick = game->tick;
    seen->lag = 1;
    seen->ground = game->ground;
    seen->rules = &game->rules;
    seen->mode = game->mode;
    seen->match = game->match;
    seen->entities.count = seen->shots.count = 0;
}

static void empty_grid(grid *points, const tilemap *map, int capacity) {
    if (points->capacity < capacity) {
        grid_free(points);
        *points = grid_create(map, BUCKET_BITS, capacity);
    }
    grid_clear(points);
}

static void fill_grids(lookout *eyes, const world *game) {
    const view *whole = &eyes->whole;
    empty_grid(&eyes->entities, world_map(game), game->entity_ids.capacity);
    empty_grid(&eyes->shots, world_map(game), game->max_projectiles);
    for (int i = 0; i < whole->entities.count; i++)
        grid_add(&eyes->entities, whole->entities.items[i].pose.position, i);
    for (int i = 0; i < whole->shots.count; i++)
        grid_add(&eyes->shots, whole->shots.items[i].position, i);
    grid_sort(&eyes->entities);
    grid_sort(&eyes->shots);
}

void lookout_update(lookout *eyes, const world *game) {
    view *whole = &eyes->whole;
    begin_view(whole, game);
    begin_view(&eyes->part, game);
    for (int i = 0; i < world_entity_count(game); i++)
        LIST_PUSH(whole->entities, describe_entity(game, world_entity(game, i)));
    for (int i = 0; i < game->projectile_count; i++)
        LIST_PUSH(whole->shots, describe_shot(game, &game->projectiles[i]));
    fill_grids(eyes, game);
    eyes->crowded = whole->entities.count + whole->shots.count > CROWD;
}

const view *lookout_view(lookout *eyes, const entity *player) {
    const view *whole = &eyes->whole;
    view *part = &eyes->part;
    part->own = describe_own(player);
    part->entities.count = part->shots.count = 0;
    box area = rules_view_area(whole->rules, player->pose.position);
    grid_search search = grid_within(&eyes->entities, area);
    for (const grid_item *near; (near = grid_next(&search));)
        if (whole->entities.items[near->index].id != player->id)
            LIST_PUSH(part->entities, whole->entities.items[near->index]);
    search = grid_within(&eyes->shots, area);
    for (const grid_item *near; (near = grid_next(&search));)
        LIST_PUSH(part->shots, whole->shots.items[near->index]);
    return part;
}

const view *lookout_wide_view(lookout *eyes, const entity *player) {
    if (eyes->crowded)
        return lookout_view(eyes, player);
    eyes->whole.own = describe_own(player);
    return &eyes->whole;
}
