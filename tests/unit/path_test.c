/* The path search and regions, against a plain Dijkstra. */
#include <math.h>
#include <string.h>

#include "common/map/path.h"
#include "tests/support/check.h"
#include "tests/support/layouts.h"
#include "tests/support/terrains.h"

static path_finder finder;

static bool may_step(const tilemap *map, cell from, cell to, bool straight_only) {
    int across = int_abs(to.x - from.x), down = int_abs(to.y - from.y);
    return int_max(across, down) == 1 && !(straight_only && across && down) &&
           !tilemap_is_wall(map, to) && !tilemap_is_wall(map, (cell){from.x, to.y}) &&
           !tilemap_is_wall(map, (cell){to.x, from.y});
}

static double step_length(cell from, cell to) {
    return from.x != to.x && from.y != to.y ? M_SQRT2 : 1;
}

/* The distance to every cell, which the caller frees. */
static double *dijkstra(const tilemap *map, cell from, bool straight_only) {
    double *distance = NEW_ARRAY(double, tilemap_area(map));
    for (int i = 0; i < tilemap_area(map); i++)
        distance[i] = INFINITY;
    LIST(int) open = {0};
    distance[LIST_PUSH(open, tilemap_index(map, from))] = 0;
    while (open.count > 0) {
        int best = 0;
        for (int i = 1; i < open.count; i++)
            if (distance[open.items[i]] < distance[open.items[best]])
                best = i;
        int nearest = open.items[best];
        LIST_REMOVE(open, best);
        cell at = tilemap_cell(map, nearest);
        for (int i = 0; i < 9; i++) {
            cell next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
            if (!may_step(map, at, next, straight_only))
                continue;
            int index = tilemap_index(map, next);
            if (isinf(distance[index]))
                LIST_PUSH(open, index);
            distance[index] = fmin(distance[index], distance[nearest] + step_length(at, next));
        }
    }
    free(open.items);
    return distance;
}

static cell last_cell(const path *found) {
    return found->cells[found->count - 1];
}

/* Checks each step on the way. */
static double walked_length(const tilemap *map, const path *found, const path_query *query) {
    double length = 0;
    assert_true(cell_equal(found->cells[0], query->from));
    for (int i = 1; i < found->count; i++) {
        assert_true(may_step(map, found->cells[i - 1], found->cells[i], query->straight_only));
        length += step_length(found->cells[i - 1], found->cells[i]);
    }
    assert_near(path_length(found), length, 1e-6);
    return length;
}

typedef struct tally {
    int reached, cut_off;
} tally;

/* Compares the paths from one cell to every `stride`th. */
static void compare_with_dijkstra(const terrain *terrain, path_query query, int stride,
                                  tally *seen) {
    double *distance = dijkstra(&terrain->map, query.from, query.straight_only);
    path_finder_reserve(&finder, terrain);
    int64_t allocations = memory_allocations();
    for (int i = tilemap_area(&terrain->map) - 1; i >= 0; i -= stride) {
        query.to = tilemap_cell(&terrain->map, i);
        path found = path_find(&finder, terrain, &query);
        assert_int_equal(found.result, isinf(distance[i]) ? PATH_NO_ROUTE : PATH_FOUND);
        seen->cut_off += isinf(distance[i]) && !terrain->map.kinds[i];
        if (found.result != PATH_FOUND)
            continue;
        seen->reached++;
        assert_true(cell_equal(last_cell(&found), query.to));
        assert_near(walked_length(&terrain->map, &found, &query), distance[i], 1e-6);
    }
    assert_int_equal(memory_allocations(), allocations);
    free(distance);
}

static path_query random_query(const terrain *terrain, rng *rng, bool straight_only) {
    path_query query = {regions_random_cell(&terrain->regions, rng),
                        .straight_only = straight_only};
    query.to = regions_random_cell(&terrain->regions, rng);
    return query;
}

static terrain *terrain_of(tilemap map) {
    return terrain_create(&map);
}

static terrain *any_layout(rng *rng, int kind, int side) {
    switch (kind % 4) {
    case 0: return terrain_of(layout_maze(rng, side, rng_range(rng, 1, 5)));
    case 1: return terrain_of(layout_rooms(rng, side, rng_range(rng, 3, 12)));
    case 2: return terrain_of(layout_scatter(rng, side, rng_range(rng, 1, 35)));
    default: return terrain_of(layout_caves(rng, side));
    }
}

static void compare_among_scattered_walls(bool straight_only) {
    rng rng = {straight_only};
    tally seen = {0};
    for (int trial = 0; trial < 300; trial++) {
        int width = rng_range(&rng, 1, 24), height = rng_range(&rng, 1, 24);
        terrain *terrain = terrain_random(&rng, width, height, trial % 45);
        compare_with_dijkstra(terrain, random_query(terrain, &rng, straight_only), 1, &seen);
        terrain_destroy(terrain);
    }
    assert_true(seen.reached > 10000 && seen.cut_off > 500);
}

TEST(paths_over_8_neighbours_are_as_short_as_dijkstras) {
    compare_among_scattered_walls(false);
}

TEST(paths_over_4_neighbours_are_as_short_as_dijkstras) {
    compare_among_scattered_walls(true);
}

TEST(paths_are_shortest_in_mazes_rooms_and_caves) {
    rng rng = {2};
    tally seen = {0};
    for (int trial = 0; trial < 24; trial++) {
        terrain *terrain = any_layout(&rng, trial, 64);
        compare_with_dijkstra(terrain, random_query(terrain, &rng, trial % 3 == 0), 7, &seen);
        terrain_destroy(terrain);
    }
    assert_true(seen.reached > 5000);
}

/* The distance to the next wall is kept in a byte. */
TEST(paths_are_shortest_across_long_open_stretches) {
    rng rng = {3};
    tally seen = {0};
    for (int trial = 0; trial < 24; trial++) {
        tilemap map = trial % 2 ? tilemap_create(1200, 5) : tilemap_create(5, 1200);
        for (int along = 0; along < 1200; along += 255 * rng_range(&rng, 1, 2) + trial / 2 - 4)
            for (int across = 0, gap = rng_below(&rng, 5); across < 5; across++)
                map.kinds[trial % 2 ? across * 1200 + along : along * 5 + across] = across != gap;
        terrain *terrain = terrain_of(map);
        compare_with_dijkstra(terrain, random_query(terrain, &rng, false), 61, &seen);
        terrain_destroy(terrain);
    }
    assert_true(seen.reached > 2000);
}

/* Distances from landmarks stop at about 60,000 cells. */
TEST(paths_are_shortest_past_the_range_of_the_landmarks) {
    enum { SIDE = 401 };
    tilemap map = tilemap_create(SIDE, SIDE);
    for (int y = 1; y < SIDE; y += 2)
        for (int x = 0; x < SIDE; x++)
            map.kinds[y * SIDE + x] = x != (y % 4 == 1 ? SIDE - 1 : 0);
    terrain *terrain = terrain_of(map);
    tally seen = {0};
    compare_with_dijkstra(terrain, (path_query){.from = {9, 2}}, 20 * 2 * SIDE + 7, &seen);
    assert_true(seen.reached > 5);
    assert_true(path_find(&finder, terrain, &(path_query){.to = {0, SIDE - 1}}).count > 80000);
    terrain_destroy(terrain);
}

static void assert_same_path(const path *a, const path *b) {
    assert_true(a->result == b->result && a->count == b->count && a->visits == b->visits);
    assert_memory_equal(a->cells, b->cells, (size_t)a->count * sizeof(cell));
}

/* A client that has just joined must find what the server finds. */
TEST(after_walls_change_and_other_searches_a_path_is_that_of_a_new_terrain) {
    rng rng = {4};
    tally seen = {0};
    terrain *ground = terrain_random(&rng, 20, 16, 20);
    for (int change = 0; change < 150; change++) {
        cell at = terrain_any_cell(ground, &rng);
        terrain_set_kind(ground, at, rng_percent(&rng, 45) ? CELL_WALL : CELL_FLOOR);
        path_query query = random_query(ground, &rng, change % 4 == 0);
        compare_with_dijkstra(ground, query, 1, &seen);

        tilemap copy = tilemap_create(ground->map.width, ground->map.height);
        memcpy(copy.kinds, ground->map.kinds, (size_t)tilemap_area(&copy));
        terrain *fresh = terrain_of(copy);
        path_finder unused = {0};
        path old = path_find(&finder, ground, &query), new = path_find(&unused, fresh, &query);
        assert_same_path(&old, &new);
        path_finder_free(&unused);
        terrain_destroy(fresh);
    }
    assert_true(seen.reached > 5000 && seen.cut_off > 20);
    terrain_destroy(ground);
}

TEST(the_last_floor_can_be_walled_up_and_opened_again) {
    terrain *terrain = terrain_from_rows(".\n");
    terrain_set_kind(terrain, (cell){0, 0}, CELL_WALL);
    assert_int_equal(path_find(&finder, terrain, &(path_query){0}).result, PATH_NO_ROUTE);
    terrain_set_kind(terrain, (cell){0, 0}, CELL_FLOOR);
    assert_int_equal(path_find(&finder, terrain, &(path_query){0}).count, 1);
    terrain_destroy(terrain);
}

static const char two_rooms[] = "...#..\n"
                                "...#..\n"
                                "....#.\n";

TEST(a_wall_or_an_unreachable_cell_costs_no_search) {
    terrain *terrain = terrain_from_rows(two_rooms);
    const cell hopeless[] = {{3, 0}, {4, 1}, {-1, 0}, {6, 0}, {0, 3}, {INT32_MAX, INT32_MIN}};
    for (int i = 0; i < COUNT_OF(hopeless); i++) {
        path there = path_find(&finder, terrain, &(path_query){.to = hopeless[i]});
        path back = path_find(&finder, terrain, &(path_query){.from = hopeless[i]});
        assert_true(there.result == PATH_NO_ROUTE && there.visits == 0 && there.count == 0);
        assert_true(back.result == PATH_NO_ROUTE && back.visits == 0 && back.count == 0);
    }
    terrain_destroy(terrain);
}

TEST(rooms_that_meet_only_at_a_corner_are_separate_regions) {
    terrain *terrain = terrain_from_rows(two_rooms);
    const regions *regions = &terrain->regions;
    assert_true(regions->count == 2 && regions->floor_count == 15 && regions->main_size == 10);
    rng rng = {1};
    for (int i = 0; i < 200; i++) {
        assert_true(regions_connected(regions, regions_random_cell(regions, &rng), (cell){0, 0}));
        cell near = regions_random_near(regions, (cell){5, 2}, 1, &rng);
        assert_true(regions_connected(regions, near, (cell){5, 2}) && near.y >= 1);
    }
    terrain_destroy(terrain);
}

TEST(an_open_room_is_crossed_without_searching_it) {
    terrain *terrain = terrain_random(&(rng){1}, 200, 200, 0);
    path found = path_find(&finder, terrain, &(path_query){.to = {199, 120}});
    assert_true(found.count == 200 && found.visits == 0);
    terrain_destroy(terrain);
}

TEST(a_search_that_runs_out_leads_part_of_the_way) {
    rng rng = {5};
    terrain *terrain = terrain_of(layout_maze(&rng, 101, 1));
    path_query query = {.to = {100, 100}};
    path whole = path_find(&finder, terrain, &query);
    query.max_visits = whole.visits / 2;
    path part = path_find(&finder, terrain, &query);
    assert_int_equal(part.result, PATH_PARTIAL);
    assert_between(part.visits, query.max_visits, query.max_visits + 8);
    walked_length(&terrain->map, &part, &query);
    path rest = path_find(&finder, terrain, &(path_query){last_cell(&part), .to = query.to});
    assert_true(rest.count < whole.count * 3 / 4);
    terrain_destroy(terrain);
}

TEST(a_path_with_a_horizon_is_the_beginning_of_a_shortest_one) {
    rng rng = {6};
    int cut = 0;
    for (int trial = 0; trial < 8; trial++) {
        terrain *terrain = any_layout(&rng, trial, 48);
        for (int i = 0; i < 100; i++) {
            path_query query = random_query(terrain, &rng, false);
            path whole = path_find(&finder, terrain, &query);
            query.horizon = rng_range(&rng, 1, 40);
            path part = path_find(&finder, terrain, &query);
            double length = walked_length(&terrain->map, &part, &query);
            path rest =
                path_find(&finder, terrain, &(path_query){last_cell(&part), .to = query.to});
            assert_true(part.result == PATH_FOUND && (length >= query.horizon || rest.count == 1));
            assert_near(length + path_length(&rest), path_length(&whole), 1e-6);
            assert_near(part.beyond, path_length(&rest), 1);
            cut += rest.count > 1;
        }
        terrain_destroy(terrain);
    }
    assert_true(cut > 200);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_over_8_neighbours_are_as_short_as_dijkstras),
        cmocka_unit_test(paths_over_4_neighbours_are_as_short_as_dijkstras),
        cmocka_unit_test(paths_are_shortest_in_mazes_rooms_and_caves),
        cmocka_unit_test(paths_are_shortest_across_long_open_stretches),
        cmocka_unit_test(paths_are_shortest_past_the_range_of_the_landmarks),
        cmocka_unit_test(after_walls_change_and_other_searches_a_path_is_that_of_a_new_terrain),
        cmocka_unit_test(the_last_floor_can_be_walled_up_and_opened_again),
        cmocka_unit_test(a_wall_or_an_unreachable_cell_costs_no_search),
        cmocka_unit_test(rooms_that_meet_only_at_a_corner_are_separate_regions),
        cmocka_unit_test(an_open_room_is_crossed_without_searching_it),
        cmocka_unit_test(a_search_that_runs_out_leads_part_of_the_way),
        cmocka_unit_test(a_path_with_a_horizon_is_the_beginning_of_a_shortest_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
