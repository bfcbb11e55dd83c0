#include "server/game/spawning.h"

#include "common/game/sweep.h"
#include "server/game/targets.h"

enum {
    MARKED_TRIES = 24,
    RANDOM_TRIES = 24,
    WATCHERS_MAX = 24, /* A place with so many opponents near is bad, wherever they look. */
    ELBOW_ROOM = 5 * FIXED_ONE,
    ENEMY_DISTANCE = 11 * FIXED_ONE,
    ENEMY_RADIUS = 24, /* In cells. */
    CLEARANCE_MAX = 3,
};

static fixed firing_range(const world *game) {
    return game->rules.blaster_range + FIXED_ONE;
}

static int32_t danger_from(const world *game, vec2 place, const entity *opponent) {
    fixed distance = vec2_distance(place, opponent->pose.position);
    if (distance <= firing_range(game) &&
        sweep_in_sight(world_map(game), place, opponent->pose.position))
        return 2 * firing_range(game) - distance;
    return int_max(ELBOW_ROOM - distance, 0);
}

/* Stops counting at `enough`. */
static int32_t danger_at(const world *game, const entity *arriving, vec2 place, int32_t enough) {
    int32_t danger = 0;
    for (int i = 0; i < game->spawned_count; i++) {
        const entity *other = world_find(game, game->spawned[i]);
        if (entity_opposes(arriving, other))
            danger += danger_from(game, place, other);
        else
            danger += vec2_equal(place, other->pose.position);
    }
    target_search search = targets_near(game, arriving, place, firing_range(game));
    int watchers = 0;
    for (const entity *other; danger < enough && (other = targets_next(&search));) {
        if (++watchers > WATCHERS_MAX)
            return danger + firing_range(game);
        danger += danger_from(game, place, other);
    }
    return danger;
}

vec2 spawning_find_safe(world *game, const entity *arriving) {
    const cell_list *marked = &world_map(game)->spawns;
    int marked_tries = int_min(marked->count, MARKED_TRIES),
        first = rng_below(&game->random, marked->count);
    vec2 best = {0};
    int32_t least = INT32_MAX;
    for (int i = 0; i < marked_tries + RANDOM_TRIES && least > 0; i++) {
        vec2 place = cell_centre(i < marked_tries
                                     ? marked->items[(first + i) % marked->count]
                                     : regions_random_cell(&game->ground->regions, &game->random));
        int32_t danger = danger_at(game, arriving, place, least);
        if (danger < least) {
            least = danger;
            best = place;
        }
    }
    return best;
}

/* How many rings of floor surround a cell. */
static int clearance(const tilemap *map, cell centre) {
    int rings = CLEARANCE_MAX;
    for (int y = -CLEARANCE_MAX; y <= CLEARANCE_MAX; y++)
        for (int x = -CLEARANCE_MAX; x <= CLEARANCE_MAX; x++)
            if (tilemap_is_wall(map, (cell){centre.x + x, centre.y + y}))
                rings = int_min(rings, int_max(int_abs(x), int_abs(y)) - 1);
    return rings;
}

static fixed distance_to_players(const world *game, vec2 place) {
    static const entity newcomer = {.team = TEAM_ENEMY};
    target_search search = targets_near(game, &newcomer, place, ENEMY_DISTANCE);
    for (const entity *other; (other = targets_next(&search));)
        search.range = vec2_distance(place, other->pose.position);
    return search.range;
}

vec2 spawning_find_for_enemies(world *game) {
    return spawning_find_near(game,
                              world_player(game, rng_below(&game->random, game->match.players)));
}

vec2 spawning_find_near(world *game, const entity *prey) {
    vec2 best = {0};
    fixed best_merit = -1;
    for (int i = 0; i < RANDOM_TRIES; i++) {
        cell at = regions_random_near(&game->ground->regions, cell_at(prey->pose.position),
                                      ENEMY_RADIUS, &game->random);
        fixed merit =
            distance_to_players(game, cell_centre(at)) + clearance(world_map(game), at) * FIXED_ONE;
        if (merit > best_merit) {
            best_merit = merit;
            best = cell_centre(at);
        }
    }
    return best;
}
