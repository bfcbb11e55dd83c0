/* How maps travel, from an honest server and from a bad one. */
#include <glob.h>
#include <sodium.h>
#include <string.h>

#include "client/maps/map_cache.h"
#include "common/picture/png_file.h"
#include "server/game/mode.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"
#include "tests/support/sim_match.h"
#include "tests/support/terrains.h"

enum { MESSAGES_SIZE = 2000 }; /* All that is sent besides the map. */

static map_store store;

/* It does not compress, so it is many parts long. */
static bytes noisy_tileset(void) {
    enum { SIDE = 448 };
    static bytes png;
    if (!png.data) {
        static uint8_t pixels[SIDE * SIDE * 3];
        randombytes_buf_deterministic(pixels, sizeof pixels, (uint8_t[randombytes_SEEDBYTES]){0});
        problem why;
        assert_true(png_file_save_rgb("noise.png", pixels, SIDE, SIDE, &why) &&
                    file_read("noise.png", MEGABYTE, &png, &why));
    }
    return bytes_copy(png.data, png.size);
}

/* Returns its size. */
static int64_t host_large_map(void) {
    terrain *terrain = terrain_random(&(rng){1}, 30, 20, 20);
    terrain->map.tileset = TILESET_CUSTOM;
    terrain->map.tileset_png = noisy_tileset();
    terrain->map.tile_size = 16;
    sim_add_hosted_map(terrain);
    sim_host();
    assert_true(sim_hosted_map()->packed.size > 12 * MAP_CHUNK_SIZE);
    return (int64_t)sim_hosted_map()->packed.size;
}

static void assert_has_the_map(const sim_client *client) {
    const tilemap *map = &sim_hosted_map()->terrain->map;
    assert_memory_equal(client->scene.terrain->map.kinds, map->kinds, (size_t)tilemap_area(map));
    assert_memory_equal(client->scene.terrain->map.tileset_png.data, map->tileset_png.data,
                        map->tileset_png.size);
    assert_near(client->status->loaded, 1, 0);
}

TEST(a_map_is_fetched_once_for_all_who_share_a_store) {
    sim.link.conditions = (sim_conditions){0.1, .loss = 10};
    int64_t size = host_large_map();
    sim_client *quitter = sim_arrive((net_client_def){.name = "quitter", .store = &store});
    SIM_UNTIL(quitter->status->stage == NET_CLIENT_LOADING);
    sim_client *ada = sim_arrive((net_client_def){.name = "ada", .store = &store});
    SIM_UNTIL(quitter->status->loaded > 0 && ada->status->stage == NET_CLIENT_LOADING);
    assert_true(quitter->status->loaded < 1);
    sim_leave(quitter);
    sim_client *bob = sim_join_as((net_client_def){.name = "bob", .store = &store});
    assert_ptr_equal(net_client_path_finder(ada->client), net_client_path_finder(bob->client));
    SIM_UNTIL(ada->drew);
    assert_ptr_equal(ada->scene.terrain->map.kinds, bob->scene.terrain->map.kinds);
    assert_has_the_map(ada);
    assert_between(sim.link.reliable_bytes_down, size, size + 4 * MAP_CHUNK_SIZE + MESSAGES_SIZE);
}

TEST(one_who_waits_long_for_a_shared_map_is_not_given_up) {
    host_large_map();
    sim_client *ada = sim_arrive((net_client_def){.name = "ada", .store = &store});
    sim_client *bob = sim_arrive((net_client_def){.name = "bob", .store = &store});
    SIM_UNTIL(ada->status->loaded > 0 && bob->status->stage == NET_CLIENT_LOADING);
    sim.link.conditions.round_trip = 25;
    sim_run(LOADING_SECONDS + 5);
    assert_true(bob->status->loaded < 1);
    sim.link.conditions.round_trip = 0;
    SIM_UNTIL(bob->drew);
}

TEST(several_parts_travel_in_each_round_trip) {
    sim.link.conditions.round_trip = 0.2;
    int64_t parts = host_large_map() / MAP_CHUNK_SIZE + 1;
    sim_client *ada = sim_arrive((net_client_def){.name = "ada"});
    SIM_UNTIL(ada->status->stage == NET_CLIENT_LOADING);
    double start = sim.link.now;
    SIM_UNTIL(ada->status->loaded == 1);
    assert_between((sim.link.now - start) / 0.2, 1, (double)parts / 2.5);
}

TEST(a_crowd_is_served_in_turn_and_only_so_much_in_a_tick) {
    enum { CROWD = 24 };
    host_large_map();
    for (int i = 0; i < CROWD; i++)
        sim_arrive((net_client_def){.name = "one of many"});
    while (sim.clients[0].status->loaded < 0.6) {
        int64_t before = sim.link.reliable_bytes_down;
        sim_step();
        assert_between(sim.link.reliable_bytes_down - before, 0, 4 * MAP_CHUNK_SIZE);
        assert_between(sim.link.now, 0, 2);
    }
    for (int i = 0; i < CROWD; i++)
        assert_near(sim.clients[i].status->loaded, sim.clients[0].status->loaded, 0.25);
}

TEST(a_map_that_was_cut_short_is_fetched_on_from_where_it_stopped) {
    sim.link.conditions.round_trip = 0.05;
    int64_t size = host_large_map();
    sim_client *ada = sim_arrive((net_client_def){.name = "ada", .reconnects = true});
    SIM_UNTIL(ada->status->loaded > 0.5);
    sim.line.cut = true;
    SIM_UNTIL(ada->status->stage == NET_CLIENT_RECONNECTING);
    sim.line.cut = false;
    SIM_UNTIL(ada->drew);
    assert_has_the_map(ada);
    assert_between(sim.link.reliable_bytes_down, size, size + 4 * MAP_CHUNK_SIZE + MESSAGES_SIZE);
}

static int64_t bytes_to_join(void) {
    int64_t before = sim.link.reliable_bytes_down;
    sim_client *ada = sim_join("ada");
    assert_has_the_map(ada);
    sim_leave(ada);
    return sim.link.reliable_bytes_down - before;
}

TEST(a_cached_map_is_not_fetched_again_unless_it_is_damaged) {
    sim.line.connector.map_cache = file_path_of("cache");
    int64_t size = host_large_map(), first = bytes_to_join();
    assert_between(first, size, size + MESSAGES_SIZE);
    assert_between(bytes_to_join(), 0, first - size);
    glob_t files;
    assert_int_equal(glob("cache/*", 0, NULL, &files), 0);
    scratch_write(files.gl_pathv[0], "damaged");
    globfree(&files);
    assert_int_equal(bytes_to_join(), first);
    assert_between(bytes_to_join(), 0, first - size);
}

/* Announces one thing and, unless that is empty, sends another. */
static const char *reason_to_leave(const char *announced, const char *sent) {
    transport *net = sim.link.server ? sim.def.net : (sim.def.net = sim_listen(&sim.link));
    int peer = sim.link.clients.count;
    sim_client *ada = sim_arrive((net_client_def){.name = "ada", .reconnects = true});
    while (net->poll(net, sim.link.now, &(transport_event){0}))
        continue;
    bytes map = {(uint8_t *)announced, strlen(announced)};
    message_send(
        net, peer,
        &(message){MESSAGE_WELCOME, .welcome = {.entity_slots = 1,
                                                .map_size = (int32_t)map.size,
                                                .map_hash = map_pack_hash(map),
                                                .rules = mode_rules(modes[MODE_SANDBOX])}});
    sim_run(0.1);
    if (*sent)
        message_send(
            net, peer,
            &(message){MESSAGE_CHUNK, .chunk = (const uint8_t *)sent, .chunk_size = strlen(sent)});
    SIM_UNTIL(ada->status->stage == NET_CLIENT_CLOSED);
    return ada->status->reason.text;
}

TEST(a_bad_servers_map_is_refused_once_and_never_kept) {
    sim.line.connector.map_cache = file_path_of("unused");
    assert_contains(reason_to_leave("a map", "other"), "not the one that was announced");
    assert_contains(reason_to_leave("a map", "a map and more"), "not the one that was asked for");
    assert_contains(reason_to_leave("a map", "a map"), "its map: it is damaged");
    assert_contains(reason_to_leave("a map", ""), "stopped sending its map");
    assert_int_equal(sim.line.calls, 4);
    assert_int_equal(glob("unused", 0, NULL, &(glob_t){0}), GLOB_NOMATCH);
}

TEST(a_download_goes_on_after_a_change_of_rules_and_gives_way_to_another_map) {
    sim.link.conditions.round_trip = 0.1;
    int64_t size = host_large_map();
    const sim_client *ada = sim_arrive((net_client_def){.name = "ada"});
    SIM_UNTIL(ada->status->loaded > 0.3);
    sim_command("set health 30");
    SIM_UNTIL(ada->drew);
    assert_has_the_map(ada);
    assert_int_equal(ada->scene.rules->health, 30);
    assert_between(sim.link.reliable_bytes_down, size, size + MESSAGES_SIZE);

    const sim_client *bob = sim_arrive((net_client_def){.name = "bob"});
    SIM_UNTIL(bob->status->loaded > 0.3);
    sim_command("map crucible");
    SIM_UNTIL(bob->drew);
    assert_int_equal(bob->scene.terrain->map.width, 28);
}

TEST(a_slow_download_survives_outages_more_than_a_minute_apart) {
    host_large_map();
    const sim_client *ada = sim_arrive((net_client_def){.name = "ada", .reconnects = true});
    for (int outage = 0; outage < 2; outage++) {
        float before = ada->status->loaded;
        SIM_UNTIL(ada->status->loaded > before);
        sim.line.cut = true;
        sim_run(45);
        assert_int_equal(ada->status->stage, NET_CLIENT_RECONNECTING);
        sim.line.cut = false;
    }
    SIM_UNTIL(ada->drew);
    assert_has_the_map(ada);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(a_map_is_fetched_once_for_all_who_share_a_store),
        SIM_TEST(one_who_waits_long_for_a_shared_map_is_not_given_up),
        SIM_TEST(several_parts_travel_in_each_round_trip),
        SIM_TEST(a_crowd_is_served_in_turn_and_only_so_much_in_a_tick),
        SIM_TEST(a_map_that_was_cut_short_is_fetched_on_from_where_it_stopped),
        SIM_TEST(a_cached_map_is_not_fetched_again_unless_it_is_damaged),
        SIM_TEST(a_bad_servers_map_is_refused_once_and_never_kept),
        SIM_TEST(a_download_goes_on_after_a_change_of_rules_and_gives_way_to_another_map),
        SIM_TEST(a_slow_download_survives_outages_more_than_a_minute_apart),
    };
    return cmocka_run_group_tests(tests, scratch_enter, scratch_leave);
}
