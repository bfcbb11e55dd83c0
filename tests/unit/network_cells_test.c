/* Changed cells reach every client, which predicts its way over them. */
#include "common/map/teleporters.h"
#include "server/game/world_cells.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"
#include "tests/support/terrains.h"

static world *live_world(void) {
    return sim.server->rounds->match->world;
}

static const tilemap *map_of(const sim_client *client) {
    return &client->scene.terrain->map;
}

/* How many of the cells in the box the client has wrong. */
static int count_wrong(const sim_client *client, cell_box box) {
    int wrong = 0;
    for (cell at = box.min; at.y <= box.max.y; at.y++)
        for (at.x = box.min.x; at.x <= box.max.x; at.x++)
            wrong += tilemap_kind(map_of(client), at) != tilemap_kind(world_map(live_world()), at);
    return wrong;
}

enum { SIDE = 120 };
static const cell_box everywhere = {{0, 0}, {SIDE - 1, SIDE - 1}};

/* There are 3,600 barrels. */
static void host_barrels(void) {
    tilemap map = tilemap_create(SIDE, SIDE);
    for (int i = 0; i < tilemap_area(&map); i++)
        map.kinds[i] = i % 2 && i / SIDE % 2 ? CELL_BARREL : CELL_FLOOR;
    sim_add_hosted_map(terrain_create(&map));
    sim_host();
}

static void break_all(void) {
    const cell_list *barrels = &live_world()->terrain->breakables;
    for (int i = 0; i < barrels->count; i++)
        world_set_cell(live_world(), barrels->items[i], CELL_BARREL_BROKEN);
}

TEST(thousands_of_barrels_at_once_arrive_nearest_first) {
    sim.link.conditions.round_trip = 0.1;
    host_barrels();
    const sim_client *ada = sim_join("ada");
    sim_place(ada, (cell){90, 90});
    break_all();
    SIM_UNTIL(tilemap_is_changed(map_of(ada)));
    assert_int_equal(count_wrong(ada, (cell_box){{80, 80}, {100, 100}}), 0);
    assert_true(count_wrong(ada, everywhere) > 2000);
    sim_run(4.5);
    assert_int_equal(count_wrong(ada, everywhere), 0);
    assert_true(ada->status->snapshot_errors == 0 && ada->status->matches == 1);
}

TEST(everyone_ends_up_with_the_same_cells_through_loss_and_outages) {
    sim.link.conditions =
        (sim_conditions){0.15, 0.03, .loss = 25, .duplicates = 5, .reordering = 10};
    host_barrels();
    sim_client *ada = sim_join("ada");
    const sim_client *eye = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    static const cell_kind kinds[] = {CELL_BARREL, CELL_BARREL_BROKEN, CELL_CRATE_CRACKED};
    rng rng = {1};
    double start = sim.link.now;
    SIM_FOR(4) {
        const cell_list *barrels = &live_world()->terrain->breakables;
        cell at = barrels->items[rng_below(&rng, 300) * 12];
        world_set_cell(live_world(), at, kinds[rng_below(&rng, COUNT_OF(kinds))]);
        ada->stalled = sim.link.now > start + 1 && sim.link.now < start + 3;
    }
    const sim_client *late = sim_join("late");
    sim_run(3);
    assert_true(live_world()->cells.changes.count > 100);
    assert_int_equal(count_wrong(ada, everywhere), 0);
    assert_int_equal(count_wrong(eye, everywhere), 0);
    assert_int_equal(count_wrong(late, everywhere), 0);
}

TEST(clients_that_share_a_map_each_have_their_own_changes) {
    static map_store store;
    host_barrels();
    sim_client *ada = sim_join_as((net_client_def){.name = "ada", .store = &store});
    sim_client *bob = sim_join_as((net_client_def){.name = "bob", .store = &store});
    assert_ptr_equal(map_of(ada)->kinds, map_of(bob)->kinds);
    bob->stalled = true;
    world_set_cell(live_world(), (cell){1, 1}, CELL_BARREL_BROKEN);
    sim_run(0.3);
    assert_int_equal(tilemap_kind(map_of(ada), (cell){1, 1}), CELL_BARREL_BROKEN);
    assert_int_equal(tilemap_kind(map_of(bob), (cell){1, 1}), CELL_BARREL);
}

TEST(tile_takes_every_kind_by_name_and_begins_no_new_match) {
    sim_host();
    const sim_client *ada = sim_join("ada");
    sim_place(ada, (cell){20, 15});
    int match = ada->scene.match;
    for (int kind = 0; kind < CELL_STORED_KIND_COUNT; kind++)
        sim_command(file_path_of("tile %s %d 1", cell_kinds[kind].name, kind).text);
    sim_command("tile 3-1h 0 2");
    sim_command("tile teleporter 1 2");
    sim_command("tile crate_broken 2 2");
    sim_run(0.3);
    const tilemap *map = map_of(ada);
    for (int kind = 0; kind < CELL_STORED_KIND_COUNT; kind++)
        assert_int_equal(tilemap_kind(map, (cell){kind, 1}), kind);
    assert_int_equal(tilemap_tile(map, map->layers, (cell){0, 2}), tile_at(3, 1) | TILE_FLIP_H);
    assert_int_equal(tilemap_tile(map, map->layers, (cell){CELL_PIT, 1}), TILE_NONE);
    assert_int_equal(tilemap_kind(map, (cell){2, 2}), CELL_FLOOR);
    teleporters list;
    teleporters_list(map, &list);
    assert_true(cell_equal(teleporters_exit(&list, (cell){1, 2}), (cell){CELL_TELEPORTER, 1}));
    assert_int_equal(ada->scene.match, match);
}

TEST(conveyors_teleporters_and_rubble_are_predicted_and_a_teleport_is_shown_as_a_jump) {
    sim.link.conditions.round_trip = 0.15;
    sim_add_hosted_map(terrain_from_rows("..>>vv..T.#####.....#...\n"
                                         "....>>....#####.T...c...\n"
                                         "..........#####.....#...\n"));
    sim_host();
    const sim_client *ada = sim_join("ada");
    const sim_client *eye = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    sim_place(ada, (cell){0, 0});
    world_set_cell(live_world(), (cell){20, 1}, CELL_CRATE_BROKEN);
    sim_run(0.3);
    int64_t corrections = ada->status->corrections;
    net_client_steer(ada->client, &(input){.order = ORDER_GOTO, .goal = {22, 2}});
    SIM_FOR(3.5) {
        float own = ada->scene.own->position.x,
              seen = scene_find(&eye->scene, sim_id(ada))->position.x;
        assert_true((own < 9 || own > 16) && (seen < 9 || seen > 16));
    }
    assert_true(cell_equal(cell_at(sim_character(ada)->pose.position), (cell){22, 2}));
    assert_int_equal(ada->status->corrections, corrections);
    assert_int_equal(sim_count(ada, EVENT_TELEPORT, 0), 2);
    assert_int_equal(sim_count(eye, EVENT_TELEPORT, 0), 2);
}

TEST(a_known_shot_flies_on_through_a_crate_that_breaks_before_it) {
    sim_add_hosted_map(terrain_from_rows("............c.......\n"));
    sim_host();
    const sim_client *ada = sim_join("ada");
    sim_place(ada, (cell){0, 0});
    net_client_steer(ada->client, &(input){.buttons = BUTTON_FIRE});
    sim_run(0.05);
    net_client_steer(ada->client, &(input){0});
    SIM_UNTIL(live_world()->projectile_count > 0);
    sim_run(0.1);
    world_set_cell(live_world(), (cell){12, 0}, CELL_CRATE_BROKEN);
    float farthest = 0;
    SIM_FOR(2) {
        if (ada->scene.shots.count > 0)
            farthest = ada->scene.shots.items[0].position.x;
    }
    assert_true(farthest > 13);
}

TEST(the_shots_that_break_a_crate_are_shown_to_end_there) {
    sim.link.conditions.round_trip = 0.1;
    sim_add_hosted_map(terrain_from_rows("......c.............\n"));
    sim_host();
    const sim_client *ada = sim_join("ada");
    const sim_client *eye = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    sim_place(ada, (cell){0, 0});
    for (int shots = 0; tilemap_stops_shots(map_of(ada), (cell){6, 0}); shots++) {
        assert_true(shots < 20);
        net_client_steer(ada->client, &(input){.buttons = BUTTON_FIRE});
        sim_run(0.05);
        net_client_steer(ada->client, &(input){0});
        SIM_FOR(0.8) {
            assert_true(ada->scene.shots.count == 0 || ada->scene.shots.items[0].position.x <= 6);
            assert_true(eye->scene.shots.count == 0 || eye->scene.shots.items[0].position.x <= 6);
        }
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(thousands_of_barrels_at_once_arrive_nearest_first),
        SIM_TEST(everyone_ends_up_with_the_same_cells_through_loss_and_outages),
        SIM_TEST(clients_that_share_a_map_each_have_their_own_changes),
        SIM_TEST(tile_takes_every_kind_by_name_and_begins_no_new_match),
        SIM_TEST(conveyors_teleporters_and_rubble_are_predicted_and_a_teleport_is_shown_as_a_jump),
        SIM_TEST(the_shots_that_break_a_crate_are_shown_to_end_there),
        SIM_TEST(a_known_shot_flies_on_through_a_crate_that_breaks_before_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
