/* Stations, made to suit a crowd. */
#include "common/map/station.h"

#include <string.h>

#include "common/map/station_rooms.h"
#include "common/net/map_pack.h"
#include "common/picture/tileset.h"
#include "tests/support/check.h"
#include "tests/support/maps.h"
#include "tests/support/marker_walks.h"

static const int TEAMS[] = {0, 2, 3, 4};

static cell turned(const tilemap *map, cell at, int turns) {
    for (; turns > 0; turns--)
        at = (cell){map->width - 1 - at.y, at.x};
    return at;
}

static void assert_symmetric(const tilemap *map, int turns) {
    for (int i = 0; i < tilemap_area(map); i++) {
        cell_kind kind = map->kinds[i],
                  other = tilemap_kind(map, turned(map, tilemap_cell(map, i), turns));
        if (cell_kind_is_conveyor(kind))
            kind = CELL_CONVEYOR_UP + (kind - CELL_CONVEYOR_UP + (unsigned)turns) % CELL_SIDES;
        assert_int_equal(kind, other);
    }
}

/* A wall that branched, or a prop that was no rectangle, would have no tile. */
static void assert_sound(const terrain *terrain) {
    const tilemap *map = &terrain->map;
    problem why;
    assert_true(tilemap_check(map, &why) && tileset_check_layers(map, &why));
    assert_between(map->pickup_spots.count, 1, MAP_PLACES_MAX);
    assert_int_equal(terrain->regions.count, 1);
    for (int i = 0; i < tilemap_area(map); i++)
        assert_true((map->layers[0].tiles[i] == TILE_NONE) == (map->kinds[i] == CELL_PIT));
}

/* Floor crosses each border between two districts, so one that vents traps nobody in another. */
static void assert_districts_joined(const tilemap *map, const marker_plan *plan) {
    for (const map_marker *district = plan->districts;
         district < plan->districts + plan->district_count; district++) {
        cell_box box = district->cells;
        int east = 0, south = 0;
        for (int y = box.min.y; y <= box.max.y; y++)
            east += tilemap_is_open(map, (cell){box.max.x, y}) &&
                    tilemap_is_open(map, (cell){box.max.x + 1, y});
        for (int x = box.min.x; x <= box.max.x; x++)
            south += tilemap_is_open(map, (cell){x, box.max.y}) &&
                     tilemap_is_open(map, (cell){x, box.max.y + 1});
        assert_true(box.max.x == map->width - 1 || east >= 6);
        assert_true(box.max.y == map->height - 1 || south >= 6);
        for (const map_marker *other = plan->districts; other < district; other++)
            assert_string_not_equal(district->label, other->label);
    }
}

static void assert_suits(station_def def) {
    static marker_plan plan;
    tilemap generated = station_generate(&def);
    terrain *terrain = terrain_create(&generated);
    const tilemap *map = &terrain->map;
    assert_sound(terrain);
    int usual = def.players * (def.teams ? 90 : 220);
    assert_between(tilemap_area(map), int_max(64 * 64, usual * 3 / 4),
                   int_max(112 * 112, usual * 4 / 3));

    marker_wants wants = {def.teams, false, def.teams ? station_zones_for(def.players) : 0, true};
    int64_t allocations = memory_allocations();
    marker_plan_make(&plan, terrain, wants);
    assert_int_equal(memory_allocations(), allocations);
    assert_int_equal(def.teams + plan.zone_count + plan.district_count, map->markers.count);
    assert_districts_joined(map, &plan);
    if (def.teams) {
        assert_between(plan.zone_count, wants.zones, wants.zones + def.teams - 1);
        assert_true(cell_box_area(plan.bases[0].cells) * def.teams >= def.players);
        assert_between(marker_unfairness(terrain, &plan, wants).zones, 0,
                       def.teams == 3 ? 4 + map->width / 50.0 : 1.5);
    }
    if (def.teams == 2 || def.teams == 4)
        assert_symmetric(map, CELL_SIDES / def.teams);
    terrain_destroy(terrain);
}

TEST(a_station_is_sound_connected_and_fair_for_any_crowd) {
    uint64_t seed = 0;
    for (int players = 1; players < 500; players += 3 + players / 7)
        for (int i = 0; i < COUNT_OF(TEAMS); i++)
            assert_suits((station_def){players, TEAMS[i], seed++});
    assert_suits((station_def){STATION_PLAYERS_MAX, 3, seed});
    assert_suits((station_def){STATION_PLAYERS_MAX, 0, seed});
}

TEST(the_seed_decides_a_station_and_it_packs_small) {
    tilemap map = station_generate(&(station_def){1000, 2, 1}),
            other = station_generate(&(station_def){1000, 2, 2});
    assert_memory_not_equal(map.kinds, other.kinds, (size_t)tilemap_area(&map));
    tilemap_free(&other);
    other = station_generate(&(station_def){1000, 2, 1});
    assert_same_map(&map, &other);
    bytes packed = map_pack(&map);
    assert_between(packed.size, 1, 100000);
    free(packed.data);
    tilemap_free(&map);
    tilemap_free(&other);
}

TEST(every_room_is_a_square_and_every_picture_has_tiles) {
    for (int i = 0; i < station_room_count; i++) {
        int side = (station_rooms[i].use <= ROOM_PLOT ? PLOT_SIDE : BLOCK_SIDE) - 2;
        assert_int_equal(strlen(station_rooms[i].plan), side * side);
    }
    for (int name = SCENERY_NONE + 1; name < SCENERY_COUNT; name++)
        assert_non_null(scenery_pictures[name].tiles);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_station_is_sound_connected_and_fair_for_any_crowd),
        cmocka_unit_test(the_seed_decides_a_station_and_it_packs_small),
        cmocka_unit_test(every_room_is_a_square_and_every_picture_has_tiles),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
