/* A* and regions, against a plain Dijkstra. */
#include <math.h>
#include <string.h>

#include "tests/support/check.h"
#include "tests/support/sketch.h"

enum { SIDE_MAX = 24 };

static bool may_step(const tilemap *map, cell from, cell to, bool straight_only) {
    int across = int_abs(to.x - from.x), down = int_abs(to.y - from.y);
    return int_max(across, down) == 1 && !(straight_only && across && down) &&
           !tilemap_is_wall(map, to) && !tilemap_is_wall(map, (cell){from.x, to.y}) &&
           !tilemap_is_wall(map, (cell){to.x, from.y});
}

static double step_length(cell from, cell to) {
    return hypot(to.x - from.x, to.y - from.y);
}

static void dijkstra(const tilemap *map, cell from, bool straight_only, double *distance) {
    bool settled[SIDE_MAX * SIDE_MAX] = {0};
    for (int i = 0; i < SIDE_MAX * SIDE_MAX; i++)
        distance[i] = INFINITY;
    int nearest = tilemap_index(map, from);
    for (distance[nearest] = 0; nearest >= 0;) {
        settled[nearest] = true;
        cell at = tilemap_cell(map, nearest);
        for (int i = 0; i < 9; i++) {
            cell next = {at.x + i % 3 - 1, at.y + i / 3 - 1};
            int index = tilemap_index(map, next);
            if (may_step(map, at, next, straight_only))
                distance[index] = fmin(distance[index], distance[nearest] + step_length(at, next));
        }
        nearest = -1;
        for (int i = 0; i < tilemap_area(map); i++)
            if (!settled[i] && distance[i] < (nearest < 0 ? INFINITY : distance[nearest]))
                nearest = i;
    }
}

/* Checks each step on the way. */
static double walked_length(const tilemap *map, const path *found, const path_query *query) {
    double length = 0;
    assert_true(cell_equal(found->cells[0], query->from));
    for (int i = 1; i < found->count; i++) {
        assert_true(may_step(map, found->cells[i - 1], found->cells[i], query->straight_only));
        length += step_length(found->cells[i - 1], found->cells[i]);
    }
    assert_near(found->count - 1 + found->diagonals * (M_SQRT2 - 1), length, 1e-9);
    return length;
}

static void compare_with_dijkstra(bool straight_only) {
    rng random = {straight_only};
    int reached = 0, cut_off = 0;
    for (int trial = 0; trial < 200; trial++) {
        int width = rng_range(&random, 1, SIDE_MAX), height = rng_range(&random, 1, SIDE_MAX);
        terrain *ground = sketch_random(&random, width, height, trial % 45);
        path_query query = {regions_random_cell(&ground->regions, &random),
                            .straight_only = straight_only};
        double distance[SIDE_MAX * SIDE_MAX];
        dijkstra(&ground->map, query.from, straight_only, distance);
        for (int i = 0; i < width * height; i++) {
            query.to = tilemap_cell(&ground->map, i);
            path found = path_find(ground->finder, &query);
            assert_int_equal(found.result, isinf(distance[i]) ? PATH_NO_ROUTE : PATH_FOUND);
            cut_off += isinf(distance[i]) && !ground->map.wall[i];
            if (found.result != PATH_FOUND)
                continue;
            reached++;
            assert_true(cell_equal(found.cells[found.count - 1], query.to));
            assert_near(walked_length(&ground->map, &found, &query), distance[i], 1e-9);
        }
        terrain_destroy(ground);
    }
    assert_true(reached > 10000 && cut_off > 500);
}

TEST(paths_over_8_neighbours_are_as_short_as_dijkstras) {
    compare_with_dijkstra(false);
}

TEST(paths_over_4_neighbours_are_as_short_as_dijkstras) {
    compare_with_dijkstra(true);
}

static const char two_rooms[] = "...#..\n"
                                "...#..\n"
                                "....#.\n";

TEST(a_wall_or_an_unreachable_cell_costs_no_search) {
    terrain *ground = sketch_terrain(two_rooms);
    const cell hopeless[] = {{3, 0}, {4, 1}, {-1, 0}, {6, 0}, {0, 3}, {INT32_MAX, INT32_MIN}};
    for (int i = 0; i < COUNT_OF(hopeless); i++) {
        path there = path_find(ground->finder, &(path_query){.to = hopeless[i]});
        path back = path_find(ground->finder, &(path_query){.from = hopeless[i]});
        assert_true(there.result == PATH_NO_ROUTE && there.visits == 0 && there.count == 0);
        assert_true(back.result == PATH_NO_ROUTE && back.visits == 0 && back.count == 0);
    }
    terrain_destroy(ground);
}

TEST(rooms_that_meet_only_at_a_corner_are_separate_regions) {
    terrain *ground = sketch_terrain(two_rooms);
    const regions *areas = &ground->regions;
    assert_true(areas->count == 2 && areas->floor_count == 15 && areas->largest_size == 10);
    rng random = {1};
    for (int i = 0; i < 200; i++) {
        assert_true(regions_connected(areas, regions_random_cell(areas, &random), (cell){0, 0}));
        cell near = regions_random_near(areas, (cell){5, 2}, 1, &random);
        assert_true(regions_connected(areas, near, (cell){5, 2}) && near.y >= 1);
    }
    terrain_destroy(ground);
}

TEST(an_open_room_is_crossed_without_searching_it) {
    terrain *ground = sketch_random(&(rng){1}, 200, 200, 0);
    path found = path_find(ground->finder, &(path_query){.to = {199, 120}});
    assert_true(found.count == 200 && found.visits == 200);
    terrain_destroy(ground);
}

TEST(a_search_that_runs_out_leads_part_of_the_way) {
    terrain *ground = sketch_random(&(rng){1}, 200, 200, 0);
    path_query query = {.to = {199, 199}, .max_visits = 50};
    path found = path_find(ground->finder, &query);
    assert_true(found.result == PATH_PARTIAL && found.visits == 50);
    assert_near(walked_length(&ground->map, &found, &query), 49 * M_SQRT2, 1e-9);
    terrain_destroy(ground);
}

/* Searches are told apart by a counter of 20 bits. */
TEST(a_path_does_not_depend_on_the_searches_before_it) {
    terrain *ground = sketch_terrain("....\n.##.\n....\n");
    const path_query query = {.to = {3, 2}}, other = {.from = {0, 0}, .to = {0, 0}};
    path first = path_find(ground->finder, &query);
    cell expected[6];
    assert_int_equal(first.count, COUNT_OF(expected));
    memcpy(expected, first.cells, sizeof expected);
    for (int i = 0; i < (1 << 20) - 2; i++)
        path_find(ground->finder, &other);
    for (int i = 0; i < 3; i++)
        assert_memory_equal(path_find(ground->finder, &query).cells, expected, sizeof expected);
    terrain_destroy(ground);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_over_8_neighbours_are_as_short_as_dijkstras),
        cmocka_unit_test(paths_over_4_neighbours_are_as_short_as_dijkstras),
        cmocka_unit_test(a_wall_or_an_unreachable_cell_costs_no_search),
        cmocka_unit_test(rooms_that_meet_only_at_a_corner_are_separate_regions),
        cmocka_unit_test(an_open_room_is_crossed_without_searching_it),
        cmocka_unit_test(a_search_that_runs_out_leads_part_of_the_way),
        cmocka_unit_test(a_path_does_not_depend_on_the_searches_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
