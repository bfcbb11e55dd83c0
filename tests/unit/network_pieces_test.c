/* Who is told of objectives, counters and notices. */
#include <string.h>

#include "server/game/pieces.h"
#include "tests/support/arena.h"
#include "tests/support/sim_match.h"

static world *the_world(void) {
    return rounds_world(sim.server->rounds);
}

/* Returns NULL unless the client has the piece, and its label too. */
static const scene_entity *find_piece(const sim_client *client, const char *label) {
    for (int i = 0; i < client->scene.pieces.count; i++)
        if (strcmp(scene_name(&client->scene, client->scene.pieces.items[i].state.id), label) == 0)
            return &client->scene.pieces.items[i];
    return NULL;
}

static void host(const char *mode) {
    sim_set("spectator_delay=0");
    sim_add_hosted_map(arena_marked_floor());
    sim_set(mode);
    sim_set("warmup_time=0");
    sim_host();
}

TEST(each_piece_reaches_only_those_whom_it_is_for) {
    host("mode=teams");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob"), *cy = sim_join("cy");
    sim_client *eye = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    world *world = the_world();
    pieces_set_counter(world, pieces_add_counter(world, "all", PIECE_LOOK_NUMBER), -7);
    piece_show_to_team(pieces_notice(world, PIECE_LOOK_NEWS, TEAM_NONE, "team"), TEAM_A);
    piece_show_to_player(pieces_notice(world, PIECE_LOOK_NEWS, TEAM_NONE, "one"),
                         sim_character(cy));
    piece_show_near(pieces_notice(world, PIECE_LOOK_NEWS, TEAM_NONE, "near"),
                    sim_character(bob)->pose.position);
    piece_set_hidden(pieces_notice(world, PIECE_LOOK_NEWS, TEAM_NONE, "none"), true);
    sim_run(0.5);
    const sim_client *const clients[] = {ada, bob, cy, eye};
    const char *const labels[] = {"all", "team", "one", "near", "none"};
    const char *const told[] = {"YY---", "Y--Y-", "YYY--", "Y----"};
    for (int i = 0; i < COUNT_OF(clients); i++)
        for (int label = 0; label < COUNT_OF(labels); label++)
            assert_int_equal(find_piece(clients[i], labels[label]) != NULL, told[i][label] == 'Y');
    assert_int_equal(find_piece(eye, "all")->state.piece.value, -7);
    sim_run(3);
    assert_null(find_piece(cy, "one"));
}

TEST(a_label_is_one_clean_line_and_a_players_own_pieces_go_with_it) {
    host("mode=deathmatch");
    sim_client *ada = sim_join("ada");
    entity_id counter = pieces_add_counter(the_world(), "two\nlines\x1b[2J", PIECE_LOOK_NUMBER);
    piece_show_to_player(world_find(the_world(), counter), sim_character(ada));
    sim_run(0.5);
    assert_null(strpbrk(scene_name(&ada->scene, counter), "\n\x1b"));
    assert_contains(scene_name(&ada->scene, counter), "lines");
    sim_leave(ada);
    sim_run(1);
    assert_int_equal(the_world()->piece_count, 0);
}

TEST(a_far_core_is_followed_over_a_bad_link_and_its_carrier_predicts_its_own_pace) {
    host("mode=capture");
    sim_client *runner = sim_join("runner"), *guard = sim_join("guard");
    sim_place(guard, (cell){1, 1});
    sim_place(runner, (cell){47, 12});
    sim.link.conditions = (sim_conditions){.round_trip = 0.1, .loss = 10};
    sim_run(3);
    int64_t corrections = runner->status->corrections;
    net_client_steer(runner->client, &(input){.move = {0, MOVE_FULL}, .buttons = BUTTON_DASH});
    sim_run(3);
    const scene_entity *core = find_piece(guard, "Diamond core");
    assert_true(core->state.owner == sim_id(runner) && core->position.y > 22);
    assert_null(scene_find(&guard->scene, sim_id(runner)));
    assert_int_equal(runner->status->corrections, corrections);
}

TEST(more_pieces_than_a_snapshot_holds_crowd_out_nobody_who_is_near) {
    host("mode=deathmatch");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_place(ada, (cell){10, 10});
    sim_place(bob, (cell){12, 10});
    int added = 0;
    while (pieces_add_counter(the_world(), "a counter with rather a long label", PIECE_LOOK_NUMBER))
        added++;
    sim_run(2);
    assert_true(added > SNAPSHOT_ENTITIES_MAX && scene_find(&ada->scene, sim_id(bob)));
    assert_int_equal(ada->scene.pieces.count, FAR_PIECES_MAX);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(each_piece_reaches_only_those_whom_it_is_for),
        SIM_TEST(a_label_is_one_clean_line_and_a_players_own_pieces_go_with_it),
        SIM_TEST(a_far_core_is_followed_over_a_bad_link_and_its_carrier_predicts_its_own_pace),
        SIM_TEST(more_pieces_than_a_snapshot_holds_crowd_out_nobody_who_is_near),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
