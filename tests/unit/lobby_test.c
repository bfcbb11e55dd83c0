/* Gathering before the first round. */
#include "server/game/pieces.h"
#include "tests/support/arena.h"
#include "tests/support/sim_match.h"

static int result_count;

static void count_result(void *context, const char *line) {
    (void)context, (void)line;
    result_count++;
}

static world *the_world(void) {
    return rounds_world(sim.server->rounds);
}

static bool is_in_lobby(void) {
    return rounds_is_in_lobby(sim.server->rounds);
}

static void host(const char *mode) {
    sim_set("lobby=yes");
    sim_set("fill=8");
    sim_set("time_limit=30");
    sim_set(mode);
    result_count = 0;
    sim.def.rounds.results.take = count_result;
    assert_true(rotation_load(&sim.def.rounds.rotation, &sim.def.config, &(problem){""}));
    sim_host();
}

static void stand_on(const sim_client *client, const char *label) {
    for (int i = 0; i < the_world()->piece_count; i++) {
        const entity *piece = world_piece(the_world(), i);
        if (piece->type == PIECE_WAYPOINT && strcmp(piece->piece.label, label) == 0) {
            sim_place(client, cell_at(piece->piece.home));
            return;
        }
    }
    fail_msg("the lobby has no pad called %s", label);
}

TEST(the_round_begins_when_all_are_ready_and_bots_make_up_the_numbers) {
    host("mode=capture");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_join_as((net_client_def){.name = "program", .bot = true});
    assert_contains(ada->scene.mode->goal, "Next: Capture");
    stand_on(ada, "Ready");
    sim_run(60);
    assert_true(is_in_lobby() && the_world()->match.players == 3);
    stand_on(bob, "Ready");
    sim_run(1.5);
    stand_on(bob, "Delta");
    sim_run(5);
    assert_true(is_in_lobby());
    stand_on(bob, "Ready");
    sim_run(4);
    assert_string_equal(ada->scene.mode->name, "capture");
    assert_true(the_world()->match.players == 8 && sim.server->rounds->bots.all.count == 5);
    assert_true(result_count == 0 && sim.server->rounds->stats.decided == 0);
}

TEST(a_majority_waits_half_a_minute_for_the_rest) {
    host("mode=deathmatch");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_join("cy");
    stand_on(ada, "Ready");
    stand_on(bob, "Ready");
    sim_run(28);
    assert_true(is_in_lobby());
    sim_run(3);
    assert_false(is_in_lobby());
}

TEST(friends_keep_the_team_that_they_picked_round_after_round_while_the_teams_are_even) {
    host("mode=teams");
    sim_client *friends[] = {sim_join("ada"), sim_join("bob"), sim_join("cy")};
    for (int i = 0; i < COUNT_OF(friends); i++) {
        stand_on(friends[i], "Diamond");
        stand_on(friends[i], "Ready");
    }
    for (int round = 0; round < 2; round++) {
        SIM_UNTIL(!is_in_lobby() && the_world()->match.phase == PHASE_PLAYING);
        sim_run(5);
        for (int i = 0; i < COUNT_OF(friends); i++)
            assert_int_equal(sim_character(friends[i])->team, TEAM_B);
        assert_int_equal(the_world()->team_sizes[TEAM_B], 4);
        sim_command("map");
    }
}

TEST(one_who_stands_on_no_pad_keeps_the_team_that_the_lobby_shows) {
    host("mode=teams");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    assert_int_equal(sim_character(bob)->team, TEAM_B);
    stand_on(ada, "Diamond");
    sim_command("map");
    sim_run(12);
    assert_true(sim_character(ada)->team == TEAM_B && sim_character(bob)->team == TEAM_B);
    assert_int_equal(the_world()->team_sizes[TEAM_B], 4);
    assert_true(ada->scene.head.match.people == 2 && !ada->scene.head.match.altered);
    sim_command("set blaster_damage 150");
    sim_run(1);
    assert_true(ada->scene.head.match.altered);
}

/* Beyond these bounds lie the banner, the invitation and a phone's buttons. */
TEST(every_pad_is_near_the_middle_and_nobody_arrives_on_one) {
    sim_set("team_count=4");
    host("mode=teams");
    const entity *ada = sim_character(sim_join("ada"));
    const tilemap *map = world_map(the_world());
    assert_int_equal(map->markers.count, 7);
    for (int i = 0; i < map->markers.count; i++) {
        cell_box box = map->markers.items[i].cells;
        assert_true(box.min.x >= map->width / 2 - 11 && box.max.x <= map->width / 2 + 8);
        assert_true(box.min.y >= map->height / 2 - 4 && box.max.y <= map->height / 2 + 4);
    }
    for (int i = 0; i < the_world()->piece_count; i++)
        if (world_piece(the_world(), i)->type == PIECE_WAYPOINT)
            assert_false(box_contains(piece_box(world_piece(the_world(), i)), ada->pose.position));
}

TEST(picking_a_team_is_no_way_to_outnumber_the_other) {
    host("mode=teams");
    sim_command("set fill 0");
    for (int i = 0; i < 4; i++)
        stand_on(sim_join(file_path_of("friend%d", i).text), "Delta");
    sim_command("map");
    sim_run(12);
    assert_int_equal(the_world()->team_sizes[TEAM_A], 2);
}

TEST(only_the_targets_can_be_hurt_and_they_come_back_in_their_places) {
    host("mode=deathmatch");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    entity *target = arena_first(the_world(), KIND_CHARACTER);
    vec2 place = target->pose.position;
    sim_run(5);
    arena_kill(the_world(), sim_character(ada), sim_character(bob));
    arena_kill(the_world(), sim_character(ada), target);
    assert_true(entity_is_alive(sim_character(bob)) && !entity_is_alive(target));
    sim_run(5);
    assert_true(entity_is_alive(target) && vec2_equal(place, target->pose.position));
    net_client_steer(ada->client, &(input){.chassis = CHASSIS_SAPPER + 1});
    sim_run(0.5);
    assert_int_equal(sim_character(ada)->body.chassis, CHASSIS_SAPPER);
}

TEST(a_server_that_has_stood_empty_goes_back_to_its_lobby) {
    host("mode=deathmatch");
    sim_client *ada = sim_join("ada");
    stand_on(ada, "Ready");
    sim_run(5);
    sim_leave(ada);
    sim_run(70);
    assert_false(is_in_lobby());
    sim_run(15);
    assert_true(is_in_lobby());
}

TEST(a_rule_that_is_set_in_the_lobby_is_shown_as_the_next_round_will_have_it) {
    sim_set("admin_password=sesame");
    host("mode=teams");
    sim_client *ada = sim_join("ada");
    sim_say(ada, "/login sesame");
    assert_string_equal(sim_say(ada, "/set time_limit 25"), "time_limit = 25");
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(the_round_begins_when_all_are_ready_and_bots_make_up_the_numbers),
        SIM_TEST(a_majority_waits_half_a_minute_for_the_rest),
        SIM_TEST(friends_keep_the_team_that_they_picked_round_after_round_while_the_teams_are_even),
        SIM_TEST(picking_a_team_is_no_way_to_outnumber_the_other),
        SIM_TEST(one_who_stands_on_no_pad_keeps_the_team_that_the_lobby_shows),
        SIM_TEST(every_pad_is_near_the_middle_and_nobody_arrives_on_one),
        SIM_TEST(only_the_targets_can_be_hurt_and_they_come_back_in_their_places),
        SIM_TEST(a_server_that_has_stood_empty_goes_back_to_its_lobby),
        SIM_TEST(a_rule_that_is_set_in_the_lobby_is_shown_as_the_next_round_will_have_it),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
