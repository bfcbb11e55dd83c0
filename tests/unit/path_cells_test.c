/* Paths among pits, cover, conveyors and teleporters, as cells change, against a plain Dijkstra. */
#include <string.h>

#include "common/map/live_terrain.h"
#include "common/map/path.h"
#include "common/map/teleporters.h"
#include "tests/support/check.h"
#include "tests/support/layouts.h"
#include "tests/support/terrains.h"

static path_finder finder;

static bool is_teleporter(const tilemap *map, cell at) {
    return tilemap_kind(map, at) == CELL_TELEPORTER;
}

/* 0 if the step cannot be taken. */
static int64_t step_cost(const tilemap *map, cell from, cell to, bool straight_only) {
    cell step = {to.x - from.x, to.y - from.y}, push = cell_kinds[tilemap_kind(map, to)].push;
    bool diagonal = step.x && step.y;
    if (int_max(int_abs(step.x), int_abs(step.y)) != 1 || tilemap_blocks_walking(map, to) ||
        (diagonal && (straight_only || !tilemap_is_open(map, (cell){from.x, to.y}) ||
                      !tilemap_is_open(map, (cell){to.x, from.y}))))
        return 0;
    return (diagonal ? PATH_DIAGONAL_COST : PATH_STRAIGHT_COST) *
           (step.x * push.x + step.y * push.y < 0 ? 2 : 1);
}

static void offer(int64_t *costs, const tilemap *map, cell at, int64_t cost) {
    if (cost < costs[tilemap_index(map, at)])
        costs[tilemap_index(map, at)] = cost;
}

static int64_t dijkstra(const tilemap *map, const path_query *query) {
    enum { AREA_MAX = 20 * 20 };
    int64_t costs[AREA_MAX];
    bool settled[AREA_MAX] = {0};
    teleporters list = {0};
    if (!query->on_foot)
        teleporters_list(map, &list);
    for (int i = 0; i < AREA_MAX; i++)
        costs[i] = INT64_MAX;
    if (!tilemap_blocks_walking(map, query->from))
        offer(costs, map, query->from, 0);
    for (;;) {
        int best = -1;
        for (int i = 0; i < tilemap_area(map); i++)
            if (!settled[i] && costs[i] < (best < 0 ? INT64_MAX : costs[best]))
                best = i;
        if (best < 0 || best == tilemap_index(map, query->to))
            return costs[tilemap_index(map, query->to)];
        settled[best] = true;
        cell at = tilemap_cell(map, best);
        for (int i = 0; i < 9; i++) {
            cell next = {at.x + i % 3 - 1, at.y + i / 3 - 1}, exit = teleporters_exit(&list, next);
            int64_t cost = step_cost(map, at, next, query->straight_only);
            if (cost && (!is_teleporter(map, next) || cell_equal(next, query->to)))
                offer(costs, map, next, costs[best] + cost);
            else if (cost && !cell_equal(exit, next))
                offer(costs, map, exit, costs[best] + cost + PATH_STRAIGHT_COST);
        }
    }
}

/* Checks each step on the way, and counts the teleporters that it takes. */
static int64_t walked_cost(const tilemap *map, const path *found, const path_query *query,
                           int *jumps) {
    teleporters list;
    teleporters_list(map, &list);
    int64_t total = 0;
    assert_true(cell_equal(found->cells[0], query->from));
    for (int i = 1; i < found->count; i++) {
        int64_t cost = step_cost(map, found->cells[i - 1], found->cells[i], query->straight_only);
        assert_true(cost > 0);
        total += cost;
        if (!is_teleporter(map, found->cells[i]) || i + 1 == found->count)
            continue;
        assert_true(!query->on_foot &&
                    cell_equal(teleporters_exit(&list, found->cells[i]), found->cells[i + 1]));
        total += PATH_STRAIGHT_COST;
        ++*jumps;
        i++;
    }
    return total;
}

static void set(live_terrain *live, cell at, cell_kind kind) {
    assert_true(live_terrain_set(
        live, (cell_change){(int16_t)at.x, (int16_t)at.y, (int32_t)kind, TILE_KEPT}));
}

static void change_some(live_terrain *live, rng *rng, bool edits) {
    const cell_list *breakables = &live->loaded->breakables;
    for (int i = 0; i < breakables->count; i++)
        if (rng_percent(rng, 25))
            set(live, breakables->items[i], rng_percent(rng, 70) ? CELL_CRATE_BROKEN : CELL_CRATE);
    for (int left = edits ? rng_below(rng, 6) : 0; left > 0; left--) {
        cell at = terrain_any_cell(live->loaded, rng);
        set(live, at, (cell_kind)rng_below(rng, CELL_KIND_COUNT));
    }
}

static path_query any_query(const terrain *terrain, rng *rng) {
    path_query query = {.from = terrain_any_cell(terrain, rng)};
    query.to = terrain_any_cell(terrain, rng);
    query.straight_only = rng_percent(rng, 20);
    query.on_foot = rng_percent(rng, 20);
    return query;
}

TEST(paths_cost_what_dijkstras_do_whatever_has_changed) {
    rng rng = {15};
    int reached = 0, cut_off = 0, jumps = 0;
    for (int trial = 0; trial < 500; trial++) {
        int width = rng_range(&rng, 1, 20), height = rng_range(&rng, 2, 20);
        terrain *loaded = terrain_random_kinds(&rng, width, height, trial % 55);
        live_terrain live = {0};
        live_terrain_load(&live, loaded, CELL_EDITS_MAX);
        path_finder_reserve(&finder, loaded);
        int64_t allocations = memory_allocations();
        for (int i = 0; i < 60; i++) {
            if (i % 15 == 14)
                change_some(&live, &rng, i > 30);
            path_query query = any_query(loaded, &rng);
            int64_t least = dijkstra(&live.terrain.map, &query);
            path found = path_find(&finder, &live.terrain, &query);
            assert_int_equal(found.result, least == INT64_MAX ? PATH_NO_ROUTE : PATH_FOUND);
            cut_off += least == INT64_MAX;
            if (least == INT64_MAX)
                continue;
            reached++;
            assert_true(cell_equal(found.cells[found.count - 1], query.to));
            assert_int_equal(walked_cost(&live.terrain.map, &found, &query, &jumps), least);
        }
        assert_int_equal(memory_allocations(), allocations);
        live_terrain_free(&live);
        terrain_destroy(loaded);
    }
    assert_true(reached > 10000 && cut_off > 1000 && jumps > 1000);
}

TEST(a_path_depends_on_the_cells_and_not_on_how_they_came_to_be) {
    rng rng = {16};
    path_finder other_finder = {0};
    for (int trial = 0; trial < 100; trial++) {
        terrain *loaded = terrain_random_kinds(&rng, 20, 20, 25);
        live_terrain worn = {0}, fresh = {0};
        live_terrain_load(&worn, loaded, CELL_EDITS_MAX);
        live_terrain_load(&fresh, loaded, CELL_EDITS_MAX);
        for (int i = 0; i < 8; i++)
            change_some(&worn, &rng, true);
        for (int i = worn.changes.count - 1; i >= 0; i--)
            live_terrain_set(&fresh, worn.changes.items[i]);
        for (int i = 0; i < 20; i++) {
            path_query query = any_query(loaded, &rng);
            path one = path_find(&finder, &worn.terrain, &query);
            path other = path_find(&other_finder, &fresh.terrain, &query);
            assert_int_equal(one.count, other.count);
            assert_true(one.count == 0 ||
                        memcmp(one.cells, other.cells, (size_t)one.count * sizeof(cell)) == 0);
        }
        live_terrain_free(&worn);
        live_terrain_free(&fresh);
        terrain_destroy(loaded);
    }
    path_finder_free(&other_finder);
}

TEST(a_vault_of_crates_is_cut_off_with_no_search_until_one_of_them_breaks) {
    terrain *loaded = terrain_from_rows("b.....c.\n"
                                        "......cc\n");
    live_terrain live = {0};
    live_terrain_load(&live, loaded, CELL_EDITS_MAX);
    set(&live, (cell){0, 0}, CELL_BARREL_BROKEN);
    assert_false(regions_connected(&live.terrain.regions, (cell){1, 1}, (cell){7, 0}));
    set(&live, (cell){6, 0}, CELL_CRATE_BROKEN);
    assert_true(regions_connected(&live.terrain.regions, (cell){1, 1}, (cell){7, 0}));
    assert_false(regions_connected(&loaded->regions, (cell){1, 1}, (cell){7, 0}));
    live_terrain_free(&live);
    terrain_destroy(loaded);
}

TEST(random_cells_are_open_ones) {
    rng rng = {17};
    for (int trial = 0; trial < 200; trial++) {
        terrain *loaded = terrain_random_kinds(&rng, 14, 14, 20);
        live_terrain live = {0};
        live_terrain_load(&live, loaded, CELL_EDITS_MAX);
        change_some(&live, &rng, true);
        for (int i = 0; i < 50; i++) {
            cell any = regions_random_cell(&live.terrain.regions, &rng);
            cell near = regions_random_near(&live.terrain.regions, any, 3, &rng);
            assert_true(tilemap_is_open(&live.terrain.map, any) &&
                        tilemap_is_open(&live.terrain.map, near));
        }
        live_terrain_free(&live);
        terrain_destroy(loaded);
    }
}

/* A wall is built halfway along the way, which is far longer than a search of the cells reaches. */
TEST(bounded_searches_cross_a_large_map_round_a_new_wall) {
    rng rng = {18};
    tilemap map = layout_rooms(&rng, 400, 8);
    terrain *loaded = terrain_create(&map);
    live_terrain live = {0};
    live_terrain_load(&live, loaded, CELL_EDITS_MAX);
    for (int trial = 0; trial < 20; trial++) {
        path_query query = {.from = regions_random_cell(&loaded->regions, &rng)};
        query.to = regions_random_cell(&loaded->regions, &rng);
        path found = path_find(&finder, loaded, &query);
        int straight = found.count, walked = 0, jumps = 0;
        live_terrain_clear(&live);
        set(&live, found.cells[found.count / 2], CELL_WALL);
        query.max_visits = 1 << 16;
        while (!cell_equal(query.from, query.to) && walked <= 2 * straight + 100) {
            found = path_find(&finder, &live.terrain, &query);
            assert_true(found.count > 1);
            walked_cost(&live.terrain.map, &found, &query, &jumps);
            walked += found.count - 1;
            query.from = found.cells[found.count - 1];
        }
        assert_true(cell_equal(query.from, query.to));
    }
    live_terrain_free(&live);
    terrain_destroy(loaded);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(paths_cost_what_dijkstras_do_whatever_has_changed),
        cmocka_unit_test(a_path_depends_on_the_cells_and_not_on_how_they_came_to_be),
        cmocka_unit_test(a_vault_of_crates_is_cut_off_with_no_search_until_one_of_them_breaks),
        cmocka_unit_test(random_cells_are_open_ones),
        cmocka_unit_test(bounded_searches_cross_a_large_map_round_a_new_wall),
    };
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    path_finder_free(&finder);
    return failures;
}
