/* Cells that change under a world. */
#include "common/map/cell_watch.h"
#include "server/game/world_cells.h"
#include "server/game/world_storage.h"
#include "tests/support/arena.h"

static const cell crate = {8, 1};

static world *open_yard(void) {
    return arena_open(MODE_DEATHMATCH,
                      terrain_from_rows("................\n"
                                        "....O...c.......\n"
                                        "................\n"),
                      "");
}

TEST(a_change_is_hashed_and_restored_and_leaves_the_terrain_alone) {
    world *world = open_yard();
    world_image whole = {0}, broken = {0};
    uint64_t before = world_hash(world);
    world_image_take(&whole, world);
    int64_t allocations = memory_allocations();
    assert_true(world_set_cell(world, crate, CELL_CRATE_BROKEN));
    assert_int_equal(memory_allocations(), allocations);
    assert_true(world_hash(world) != before && tilemap_is_open(world_map(world), crate));
    assert_int_equal(tilemap_kind(&world->cells.loaded->map, crate), CELL_CRATE);
    world_image_take(&broken, world);
    world_set_cell(world, crate, CELL_CRATE);
    assert_int_equal(world_hash(world), before);
    world_image_restore(&broken, world);
    assert_int_equal(tilemap_kind(world_map(world), crate), CELL_CRATE_BROKEN);
    world_image_restore(&whole, world);
    assert_int_equal(tilemap_kind(world_map(world), crate), CELL_CRATE);
    free(whole.items);
    free(broken.items);
    arena_close(world);
}

TEST(there_is_room_for_every_crate_however_many_other_cells_have_changed) {
    tilemap map = tilemap_create(64, 64);
    for (int x = 0; x < 64; x++)
        tilemap_set_kind(&map, (cell){x, 63}, CELL_CRATE);
    world *world = arena_open(MODE_DEATHMATCH, terrain_create(&map), "");
    for (int i = 0; i <= CELL_EDITS_MAX; i++)
        assert_int_equal(world_set_cell(world, tilemap_cell(world_map(world), i), CELL_STEAM),
                         i < CELL_EDITS_MAX);
    for (int x = 0; x < 64; x++)
        assert_true(world_set_cell(world, (cell){x, 63}, CELL_CRATE_BROKEN));
    assert_true(world_set_cell(world, (cell){0, 0}, CELL_FLOOR) &&
                world_set_cell(world, (cell){0, 40}, CELL_PIT));
    assert_false(world_set_cell(world, (cell){64, 0}, CELL_FLOOR));
    arena_close(world);
}

TEST(a_shot_crosses_a_pit_and_obeys_what_changes_ahead_of_it_but_not_behind) {
    world *world = open_yard();
    entity *ada = arena_player(world, 0.5, 1.5);
    arena_fire(world, ada, 1);
    const projectile *shot = world->projectiles;
    assert_int_equal(world->projectile_count, 1);
    assert_int_equal(cell_at(shot->plan.end).x, 7);
    while (flight_position(&shot->plan, shot->origin, world->tick - shot->birth).x < FIXED(5))
        arena_run(world, 1);
    world_set_cell(world, (cell){2, 1}, CELL_WALL);
    world_set_cell(world, (cell){12, 1}, CELL_WALL);
    assert_int_equal(cell_at(shot->plan.end).x, 7);
    world_set_cell(world, crate, CELL_CRATE_BROKEN);
    assert_int_equal(cell_at(shot->plan.end).x, 11);
    arena_close(world);
}

TEST(a_walk_takes_a_way_that_opens_and_is_refused_once_it_is_sealed_off) {
    world *world = arena_open(MODE_DEATHMATCH,
                              terrain_from_rows("....c...........\n"
                                                ".##############.\n"
                                                ".##############.\n"
                                                "................\n"),
                              "");
    entity *ada = arena_player(world, 3.5, 0.5);
    ada->character.controls = (input){.order = ORDER_GOTO, .goal = {6, 0}};
    arena_run(world, 10);
    world_set_cell(world, (cell){4, 0}, CELL_CRATE_BROKEN);
    arena_run(world, 60);
    assert_true(cell_equal(cell_at(ada->pose.position), (cell){6, 0}));
    world_set_cell(world, (cell){4, 0}, CELL_CRATE);
    world_set_cell(world, (cell){8, 0}, CELL_WALL);
    ada->character.controls = (input){.order = ORDER_GOTO, .goal = {0, 0}};
    arena_await(world, EVENT_REFUSED, 20);
    arena_close(world);
}

TEST(a_watch_lists_just_the_cells_that_differ_from_its_last_look) {
    enum { SIDE = 9 };
    rng rng = {5};
    world *world = arena_open(MODE_DEATHMATCH, terrain_random_kinds(&rng, SIDE, SIDE, 40), "");
    const tilemap *map = world_map(world);
    cell_watch watch = {0};
    for (int trial = 0; trial < 500; trial++) {
        cell_kind before[SIDE * SIDE];
        for (int i = 0; i < SIDE * SIDE; i++)
            before[i] = tilemap_kind(map, tilemap_cell(map, i));
        for (int left = rng_below(&rng, 8); left > 0; left--) {
            cell at = terrain_any_cell(world->terrain, &rng);
            world_set_cell(world, at, (cell_kind)rng_below(&rng, 4));
        }
        cell_watch_update(&watch, map);
        int listed = 0;
        for (int i = 0; i < SIDE * SIDE; i++)
            if (before[i] != tilemap_kind(map, tilemap_cell(map, i)))
                assert_true(listed < watch.changed.count &&
                            tilemap_index(map, watch.changed.items[listed++]) == i);
        assert_int_equal(listed, watch.changed.count);
    }
    cell_watch_free(&watch);
    arena_close(world);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_change_is_hashed_and_restored_and_leaves_the_terrain_alone),
        cmocka_unit_test(there_is_room_for_every_crate_however_many_other_cells_have_changed),
        cmocka_unit_test(a_shot_crosses_a_pit_and_obeys_what_changes_ahead_of_it_but_not_behind),
        cmocka_unit_test(a_walk_takes_a_way_that_opens_and_is_refused_once_it_is_sealed_off),
        cmocka_unit_test(a_watch_lists_just_the_cells_that_differ_from_its_last_look),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
