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

static void begin_view(view *seen, const world *game) {
    seen->tick = game->tick;
    seen->lag = 1;
    seen->ground = game->ground;
    seen->rules = &game->rules;
    seen->mode = game->mode;
    seen->match = game->match;
    seen->entities.count = seen->shots.count = 0;
}

static void empty_grid(grid *points, const tilemap *map, int count) {
    if (points->capacity <= count) {
        grid_free(points);
        *points = grid_create(map, BUCKET_BITS, 2 * count + 1);
    }
    grid_clear(points);
}

static void fill_grids(lookout *eyes) {
    const view *whole = &eyes->whole;
    empty_grid(&eyes->entities, &whole->ground->map, whole->entities.count);
    empty_grid(&eyes->shots, &whole->ground->map, whole->shots.count);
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
    eyes->game = game;
    eyes->is_indexed = eyes->is_surveyed = false;
}

const view *lookout_view(lookout *eyes, const entity *player) {
    const view *whole = &eyes->whole;
    view *part = &eyes->part;
    if (!eyes->is_indexed)
        fill_grids(eyes);
    eyes->is_indexed = true;
    part->own = describe_own(eyes->game, player);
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
    const view *seen = crowded ? lookout_view(eyes, player) : whole;
    whole->own = describe_own(eyes->game, player);
    if (crowded || !eyes->is_surveyed)
        survey_take(&eyes->surveyed, seen);
    eyes->is_surveyed = true;
    return observation_encode(&eyes->surveyed, seen, cells, features);
}
