#include "server/env/lookout.h"

#include "server/game/describe.h"

enum { CROWD = 1024, BUCKET_BITS = 3 };

void lookout_free(lookout *eyes) {
    view_free(&eyes->whole);
    view_free(&eyes->part);
    survey_free(&eyes->surveyed);
    grid_free(&eyes->entities);
    grid_free(&eyes->shots);
}

static void begin_view(view *view, const world *world) {
    view->tick = world->tick;
    view->lag = 1;
    view->terrain = world->terrain;
    view->rules = &world->rules;
    view->mode = &world->mode_info;
    view->match = world->match;
    view->entities.count = view->shots.count = 0;
}

static void empty_grid(grid *grid, const tilemap *map, int count) {
    if (grid->capacity <= count) {
        grid_free(grid);
        *grid = grid_create(map, BUCKET_BITS, 2 * count + 1);
    }
    grid_clear(grid);
}

static void fill_grids(lookout *eyes) {
    const view *whole = &eyes->whole;
    empty_grid(&eyes->entities, &whole->terrain->map, whole->entities.count);
    empty_grid(&eyes->shots, &whole->terrain->map, whole->shots.count);
    for (int i = 0; i < whole->entities.count; i++)
        grid_add(&eyes->entities, whole->entities.items[i].pose.position, i);
    for (int i = 0; i < whole->shots.count; i++)
        grid_add(&eyes->shots, whole->shots.items[i].position, i);
    grid_sort(&eyes->entities);
    grid_sort(&eyes->shots);
}

void lookout_update(lookout *eyes, const world *world) {
    view *whole = &eyes->whole;
    begin_view(whole, world);
    begin_view(&eyes->part, world);
    for (int i = 0; i < world_entity_count(world); i++)
        LIST_PUSH(whole->entities, describe_entity(world, world_entity(world, i)));
    for (int i = 0; i < world->projectile_count; i++)
        LIST_PUSH(whole->shots, describe_shot(world, &world->projectiles[i]));
    eyes->world = world;
    eyes->is_indexed = eyes->is_surveyed = false;
}

const view *lookout_view(lookout *eyes, const entity *player) {
    const view *whole = &eyes->whole;
    view *part = &eyes->part;
    if (!eyes->is_indexed)
        fill_grids(eyes);
    eyes->is_indexed = true;
    part->own = describe_own(eyes->world, player);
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

/* In a small world, one survey of everything costs less than one of each player's part. */
entity_id lookout_observe(lookout *eyes, const entity *player, orbyard_grid *cells,
                          orbyard_features *features) {
    view *whole = &eyes->whole;
    bool crowded = whole->entities.count + whole->shots.count > CROWD;
    const view *view = crowded ? lookout_view(eyes, player) : whole;
    whole->own = describe_own(eyes->world, player);
    if (crowded || !eyes->is_surveyed)
        survey_take(&eyes->surveyed, view);
    eyes->is_surveyed = true;
    return observation_encode(&eyes->surveyed, view, cells, features);
}
