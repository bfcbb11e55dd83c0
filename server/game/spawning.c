#include "server/game/spawning.h"

#include "common/game/sweep.h"
#include "server/game/pieces.h"
#include "server/game/targets.h"

enum {
    MARKED_TRIES = 24,
    RANDOM_TRIES = 24,
    WATCHERS_MAX = 24, /* A place with so many opponents near is bad, wherever they look. */
    ELBOW_ROOM = 5 * FIXED_ONE,
    ENEMY_DISTANCE = 11 * FIXED_ONE,
    ENEMY_RADIUS = 24, /* Enemies arrive within so many cells of a player. */
    CLEARANCE_MAX = 3,
    INSIDE_TRIES = 8,
    SQUEEZE = 6, /* So many players spawn in a place itself, and more spread round it. */
};

static fixed firing_range(const world *world) {
    return chassis_longest_range(&world->rules) + FIXED_ONE;
}

static int32_t danger_from(const world *world, vec2 place, const entity *opponent) {
    fixed distance = vec2_distance(place, opponent->pose.position);
    if (distance <= firing_range(world) &&
        sweep_in_sight(world_map(world), opponent->pose.position, place))
        return 2 * firing_range(world) - distance;
    return int_max(ELBOW_ROOM - distance, 0);
}

static bool is_in_hazard(const world *world, const entity *arriving, vec2 place) {
    for (int i = 0; i < world->piece_count; i++) {
        const entity *piece = world_piece(world, i);
        if (piece_harms(piece, arriving->team) && box_contains(piece_box(piece), place))
            return true;
    }
    return false;
}

/* Sums the danger from every opponent near a place, and stops counting at `enough`. */
static int32_t danger_at(world *world, const entity *arriving, vec2 place, int32_t enough) {
    int32_t danger = 0;
    for (int i = 0; i < world->spawned_count; i++) {
        const entity *other = world_find(world, world->spawned[i]);
        if (!other)
            continue;
        if (entity_opposes(arriving, other))
            danger += danger_from(world, place, other);
        else
            danger += vec2_equal(place, other->pose.position);
    }
    target_search search = targets_near(world, arriving, place, firing_range(world));
    int watchers = 0;
    for (const entity *other; danger < enough && (other = targets_next(&search));) {
        if (++watchers > WATCHERS_MAX) {
            danger += firing_range(world);
            break;
        }
        danger += danger_from(world, place, other);
    }
    return danger < enough && is_in_hazard(world, arriving, place) ? INT32_MAX - 1 : danger;
}

vec2 spawning_find_safe(world *world, const entity *arriving) {
    const cell_list *marked = &world_map(world)->spawns;
    int marked_tries = int_min(marked->count, MARKED_TRIES),
        first = rng_below(&world->rng, marked->count);
    vec2 best = {0};
    int32_t least = INT32_MAX;
    for (int i = 0; i < marked_tries + RANDOM_TRIES && least > 0; i++) {
        vec2 place = cell_centre(i < marked_tries
                                     ? marked->items[(first + i) % marked->count]
                                     : regions_random_cell(&world->terrain->regions, &world->rng));
        int32_t danger = danger_at(world, arriving, place, least);
        if (danger < least) {
            least = danger;
            best = place;
        }
    }
    return best;
}

/* A crowd gets about ten cells each. */
static int radius_for(int crowd) {
    int radius = 0;
    while (radius * radius < 5 * (crowd - SQUEEZE))
        radius++;
    return radius;
}

/* The cells round the middle of a piece. The middle of an even side lies between two cells, and to
 * round it either way would put one team nearer to the fight than its opposite. */
static cell_box cells_around(const tilemap *map, const entity *place, int radius) {
    box middle = box_square(place->pose.position, FIXED_ONE / 4);
    return (cell_box){tilemap_box_around(map, cell_at(middle.min), radius).min,
                      tilemap_box_around(map, cell_at(middle.max), radius).max};
}

vec2 spawning_find_around(world *world, const entity *arriving, const entity *place, int crowd) {
    vec2 half_size = place->piece.state.half_size, best = place->piece.home;
    int radius = int_max(int_min(half_size.x, half_size.y) / FIXED_ONE, 1) + radius_for(crowd);
    int32_t least = INT32_MAX;
    for (int i = 0; i < INSIDE_TRIES + RANDOM_TRIES && least > 0; i++) {
        cell_box cells =
            cells_around(world_map(world), place, radius + int_max(i - INSIDE_TRIES, 0));
        vec2 tried = cell_centre(regions_random_within(
            &world->terrain->regions, cell_at(place->piece.home), cells, &world->rng));
        int32_t danger = danger_at(world, arriving, tried, least);
        if (danger < least) {
            least = danger;
            best = tried;
        }
    }
    return best;
}

vec2 spawning_find(world *world, const entity *arriving) {
    return (world->mode->hooks.spawn ? world->mode->hooks.spawn : spawning_find_safe)(world,
                                                                                      arriving);
}

/* How many rings of floor surround a cell. */
static int clearance(const tilemap *map, cell centre) {
    int rings = CLEARANCE_MAX;
    for (int y = -CLEARANCE_MAX; y <= CLEARANCE_MAX; y++)
        for (int x = -CLEARANCE_MAX; x <= CLEARANCE_MAX; x++)
            if (!tilemap_is_open(map, (cell){centre.x + x, centre.y + y}))
                rings = int_min(rings, int_max(int_abs(x), int_abs(y)) - 1);
    return rings;
}

static fixed distance_to_players(world *world, vec2 place) {
    static const entity newcomer = {.team = TEAM_ENEMY};
    target_search search = targets_near(world, &newcomer, place, ENEMY_DISTANCE);
    for (const entity *other; (other = targets_next(&search));)
        search.range = vec2_distance(place, other->pose.position);
    return search.range;
}

vec2 spawning_find_for_enemies(world *world) {
    return spawning_find_near(world,
                              world_player(world, rng_below(&world->rng, world->match.players)));
}

vec2 spawning_find_near(world *world, const entity *target) {
    vec2 best = {0};
    fixed best_merit = -1;
    for (int i = 0; i < RANDOM_TRIES; i++) {
        cell at = regions_random_near(&world->terrain->regions, cell_at(target->pose.position),
                                      ENEMY_RADIUS, &world->rng);
        fixed merit = distance_to_players(world, cell_centre(at)) +
                      clearance(world_map(world), at) * FIXED_ONE;
        if (merit > best_merit) {
            best_merit = merit;
            best = cell_centre(at);
        }
    }
    return best;
}
