/* Commands typed in the game, by administrators and by anyone. */
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static sim_client *admin, *ada;

static void host(void) {
    sim_set("admin_password=foreman");
    sim_host();
    admin = sim_join("boss");
    ada = sim_join("ada");
    assert_contains(sim_say(admin, "/login foreman"), "You are an administrator");
}

TEST(with_no_password_set_nobody_can_become_an_administrator) {
    sim_host();
    ada = sim_join("ada");
    assert_contains(sim_say(ada, "/login admin"), "no admin_password");
    assert_contains(sim_say(ada, "/login"), "use it as: login PASSWORD");
    assert_contains(sim_say(ada, "/shutdown"), "only an administrator");
    assert_false(sim.server->asked_to_stop);
}

TEST(a_login_is_never_passed_on_and_guesses_are_limited) {
    host();
    assert_int_equal(ada->chat.count, 0);
    int answered = 0;
    sim_call_from("192.0.2.1");
    ada = sim_join("eve");
    for (int i = 0; i < 40; i++)
        answered += !!strstr(sim_say(ada, file_path_of("/login %d", i).text), "not the password");
    assert_between(answered, 20, 25);
    sim_run(2);
    assert_contains(sim_say(ada, "/kick boss"), "only an administrator");
}

TEST(an_administrator_in_the_game_cannot_reach_files_or_secrets) {
    host();
    assert_contains(sim_say(admin, "/set admin_password x"), "only the console");
    assert_contains(sim_say(admin, "/set rotation a.csv"), "only the console");
    assert_contains(sim_say(admin, "/map ../a.csv"), "only the console");
    assert_string_equal(sim_say(admin, "/set admin_password"), "admin_password = (hidden)");
}

TEST(one_who_is_kicked_is_told_and_an_unclear_name_kicks_nobody) {
    host();
    sim_client *adam = sim_join("adam"), *impostor = sim_join("#2");
    assert_contains(sim_say(admin, "/kick ad"), "several");
    assert_contains(sim_say(admin, "/kick eve"), "nobody");
    assert_string_equal(sim_say(admin, "/KICK #2"), "kicked ada");
    assert_contains(ada->status->reason.text, "has kicked you");
    assert_true(adam->status->stage == NET_CLIENT_PLAYING &&
                impostor->status->stage == NET_CLIENT_PLAYING);
}

TEST(a_ban_keeps_an_address_out_until_it_is_lifted) {
    host();
    sim_say(admin, "/ban Ada");
    assert_contains(ada->status->reason.text, "has banned");
    sim_client *again = sim_arrive((net_client_def){.name = "eve"});
    sim_run(1);
    assert_contains(again->status->reason.text, "has banned");
    assert_string_equal(sim_say(admin, "/unban ada"), "unbanned ada");
    sim_join("eve");
}

TEST(an_administrator_mutes_for_everyone_and_a_player_for_itself) {
    host();
    sim_client *bob = sim_join("bob");
    sim_say(bob, "/mute ada");
    sim_say(ada, "one");
    assert_string_equal(sim_last_heard(admin), "one");
    assert_string_not_equal(sim_last_heard(bob), "one");
    sim_say(bob, "/unmute ada");
    sim_say(admin, "/mute ada");
    assert_contains(sim_say(ada, "two"), "has muted you");
    assert_string_not_equal(sim_last_heard(bob), "two");
    sim_say(admin, "/unmute ada");
    sim_say(ada, "three");
    assert_string_equal(sim_last_heard(bob), "three");
}

TEST(a_changed_rule_reaches_the_players_who_keep_their_characters) {
    host();
    entity_id before = sim_id(ada);
    assert_string_equal(sim_say(admin, "/set walk_speed 12"), "walk_speed = 12");
    assert_int_equal(ada->scene.rules->walk_speed, sim_rules()->walk_speed);
    assert_near(sim_rules()->walk_speed, 12.0 * FIXED_ONE / TICK_HZ, 1);
    assert_int_equal(sim_id(ada), before);
    assert_contains(sim_say(admin, "/set walk_sped 1"), "the nearest is 'walk_speed'");
    assert_contains(sim_say(admin, "/set port 1"), "only when the server starts");
}

TEST(a_new_wall_stops_a_player_and_is_predicted) {
    host();
    sim_place(admin, (cell){20, 15});
    sim_say(admin, "/teleport ada 3 5");
    assert_contains(sim_say(admin, "/tile wall 3 5"), "in the way");
    assert_contains(sim_say(admin, "/tile wall 30 5"), "the column");
    for (int row = 4; row <= 6; row++)
        sim_say(admin, file_path_of("/tile wall 6 %d", row).text);
    assert_contains(sim_say(admin, "/teleport ada 6 5"), "is a wall");
    int64_t corrections = ada->status->corrections;
    net_client_steer(ada->client, &(input){.move = {MOVE_FULL, 0}});
    sim_run(2);
    assert_true(cell_equal(cell_at(sim_character(ada)->pose.position), (cell){5, 5}));
    assert_int_equal(ada->status->corrections, corrections);
    sim_say(admin, "/map");
    assert_false(tilemap_is_wall(world_map(rounds_world(sim.server->rounds)), (cell){6, 5}));
}

TEST(what_is_spawned_appears_where_it_was_asked_for) {
    host();
    sim_place(admin, (cell){1, 1});
    sim_place(ada, (cell){1, 2});
    sim_say(admin, "/spawn booster 25 15");
    const world *world = rounds_world(sim.server->rounds);
    const entity *added = world_find(world, world->entity_ids.last_id);
    assert_true(added->type == PICKUP_BOOSTER &&
                cell_equal(cell_at(added->pose.position), (cell){25, 15}));
    sim_say(admin, "/spawn bot 20, 10");
    sim_say(admin, "/spawn boss 20 10");
    assert_true(world->match.players == 3 && world->match.enemies == 1);
    assert_contains(sim_say(admin, "/spawn dragon 1 1"), "spawn takes");
}

TEST(a_pause_by_an_administrator_is_not_for_a_player_to_end) {
    host();
    sim_say(admin, "/pause");
    int32_t tick = rounds_world(sim.server->rounds)->tick;
    sim_leave(admin);
    net_client_ask_pause(ada->client, false);
    sim_run(1);
    assert_true(ada->status->paused && rounds_world(sim.server->rounds)->tick == tick);
}

static void host_three_maps(void) {
    for (int width = 20; width < 23; width++)
        sim_add_hosted_map(sim_open_floor(width, 20));
    sim_set("mode=deathmatch");
    sim_set("time_limit=20");
    host();
    sim_run(5);
}

TEST(a_majority_changes_the_map_at_once) {
    host_three_maps();
    sim_say(ada, "/vote map3");
    assert_int_equal(sim.server->rounds->current, 0);
    sim_say(admin, "/vote MAP3");
    assert_int_equal(sim.server->rounds->current, 2);
    assert_contains(sim_say(ada, "/vote map9"), "not in the rotation");
}

TEST(the_most_votes_choose_the_next_map_and_spectators_have_none) {
    host_three_maps();
    assert_contains(
        sim_say(sim_join_as((net_client_def){.name = "eye", .spectator = true}), "/vote map2"),
        "only people");
    sim_say(ada, "/vote map3");
    SIM_UNTIL(sim.server->rounds->stats.begun == 2);
    assert_int_equal(sim.server->rounds->current, 2);
    SIM_UNTIL(sim.server->rounds->stats.begun == 3);
    assert_int_equal(sim.server->rounds->current, 0);
}

TEST(bots_fill_the_empty_places_and_give_way_to_people) {
    sim_set("fill=3");
    sim_set("welcome=Mind the gap");
    sim_host();
    const match_state *state_now = &rounds_world(sim.server->rounds)->match;
    for (int people = 1; people <= 4; people++) {
        ada = sim_join("ada");
        assert_int_equal(state_now->players, int_max(people, 3));
    }
    assert_string_equal(sim_last_heard(ada), "Mind the gap");
    for (int i = 0; i < 4; i++)
        sim_leave(&sim.clients[i]);
    sim_run(1);
    assert_int_equal(sim.server->rounds->bots.all.count, 3);
}

TEST(a_majority_that_comes_early_or_by_a_departure_starts_its_round) {
    host_three_maps();
    sim_say(ada, "/vote map3");
    sim_leave(admin);
    sim_run(1.1);
    assert_int_equal(sim.server->rounds->current, 2);
    sim_say(ada, "/vote map2");
    assert_int_equal(sim.server->rounds->current, 2);
    sim_run(4);
    assert_int_equal(sim.server->rounds->current, 1);
}

TEST(a_majority_waits_for_an_administrators_pause_to_end) {
    host_three_maps();
    sim_join("bob");
    sim_say(admin, "/pause");
    sim_say(ada, "/vote map3");
    sim_say(admin, "/vote map3");
    assert_true(sim.server->pause.paused && sim.server->rounds->current == 0);
    sim_say(admin, "/resume");
    assert_int_equal(sim.server->rounds->current, 2);
}

TEST(votes_choose_for_a_bare_map_command_unless_voting_has_been_turned_off) {
    host_three_maps();
    sim_say(ada, "/vote map3");
    sim_say(admin, "/map");
    assert_int_equal(sim.server->rounds->current, 2);
    sim_say(ada, "/vote map2");
    sim_say(admin, "/set voting no");
    SIM_UNTIL(sim.server->rounds->stats.begun == 3);
    assert_int_equal(sim.server->rounds->current, 0);
}

TEST(one_who_is_muted_votes_unheard) {
    host_three_maps();
    sim_say(admin, "/mute ada");
    assert_contains(sim_say(ada, "/vote map3"), "1 of the 2");
    assert_string_equal(sim_last_heard(admin), "muted ada");
}

static void assert_even_teams_of_three(void) {
    const world *world = rounds_world(sim.server->rounds);
    assert_true(world->team_sizes[TEAM_A] == 3 && world->team_sizes[TEAM_B] == 3);
}

TEST(the_bot_that_gives_way_leaves_the_teams_even) {
    sim_set("mode=teams");
    sim_set("fill=6");
    sim_host();
    for (int i = 0; i < 4; i++) {
        ada = sim_arrive((net_client_def){.name = file_path_of("person %d", i).text});
        SIM_UNTIL(ada->drew);
        assert_even_teams_of_three();
    }
    for (int i = 0; i < 4; i++) {
        sim_leave(&sim.clients[i]);
        sim_run(0.1);
        assert_even_teams_of_three();
    }
}

TEST(in_the_waves_one_who_takes_a_bots_place_brings_no_more_reserves) {
    sim_set("mode=waves");
    sim_set("fill=2");
    sim_host();
    sim_run(0.1);
    const match_state *match_now = &rounds_world(sim.server->rounds)->match;
    ada = sim_join("ada");
    for (int watching = 1; watching >= 0; watching--) {
        net_client_ask_role(ada->client, watching);
        sim_run(0.5);
        assert_int_equal(match_now->players, 2);
        assert_int_equal(match_now->reserves, 2 * sim_rules()->reserves);
    }
}

static void chase(const sim_client *actor, action_id action, const sim_client *target) {
    net_client_steer(
        actor->client,
        &(input){.order = ORDER_ACTION, .action = (int32_t)action, .target = sim_id(target)});
}

TEST(an_action_is_called_off_when_its_target_turns_to_watching_or_its_actor_is_kicked) {
    sim_set("kill_windup=2");
    host();
    sim_client *bob = sim_join("bob");
    chase(ada, ACTION_KILL, bob);
    SIM_UNTIL(entity_is(sim_character(ada), STATUS_WINDING_UP));
    net_client_ask_role(bob->client, true);
    SIM_UNTIL(sim_count(ada, EVENT_REFUSED, sim_id(ada)) == 1);
    assert_false(entity_is(sim_character(ada), STATUS_CHASING | STATUS_WINDING_UP));

    chase(ada, ACTION_KILL, admin);
    SIM_UNTIL(entity_is(sim_character(ada), STATUS_WINDING_UP));
    net_client_watch(bob->client, sim_id(ada), (vec2){0});
    sim_say(admin, "/kick ada");
    sim_run(2);
    assert_int_equal(rounds_world(sim.server->rounds)->kills, 0);
    assert_true(bob->status->silence < 0.1 && !scene_locate(&bob->scene, sim_id(ada)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(with_no_password_set_nobody_can_become_an_administrator),
        SIM_TEST(a_login_is_never_passed_on_and_guesses_are_limited),
        SIM_TEST(an_administrator_in_the_game_cannot_reach_files_or_secrets),
        SIM_TEST(one_who_is_kicked_is_told_and_an_unclear_name_kicks_nobody),
        SIM_TEST(a_ban_keeps_an_address_out_until_it_is_lifted),
        SIM_TEST(an_administrator_mutes_for_everyone_and_a_player_for_itself),
        SIM_TEST(a_changed_rule_reaches_the_players_who_keep_their_characters),
        SIM_TEST(a_new_wall_stops_a_player_and_is_predicted),
        SIM_TEST(what_is_spawned_appears_where_it_was_asked_for),
        SIM_TEST(a_pause_by_an_administrator_is_not_for_a_player_to_end),
        SIM_TEST(a_majority_changes_the_map_at_once),
        SIM_TEST(the_most_votes_choose_the_next_map_and_spectators_have_none),
        SIM_TEST(bots_fill_the_empty_places_and_give_way_to_people),
        SIM_TEST(a_majority_that_comes_early_or_by_a_departure_starts_its_round),
        SIM_TEST(a_majority_waits_for_an_administrators_pause_to_end),
        SIM_TEST(votes_choose_for_a_bare_map_command_unless_voting_has_been_turned_off),
        SIM_TEST(one_who_is_muted_votes_unheard),
        SIM_TEST(the_bot_that_gives_way_leaves_the_teams_even),
        SIM_TEST(in_the_waves_one_who_takes_a_bots_place_brings_no_more_reserves),
        SIM_TEST(an_action_is_called_off_when_its_target_turns_to_watching_or_its_actor_is_kicked),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
