/* What a player must not learn, even with a changed client. */
#include "common/net/state_fields.h"
#include "tests/support/arena.h"
#include "tests/support/sim_match.h"
#include "tests/support/terrains.h"

static const event *last_heard(const sim_client *client, event_type type) {
    for (int i = client->events.count - 1; i >= 0; i--)
        if (client->events.items[i].type == (int32_t)type)
            return &client->events.items[i];
    fail_msg("no '%s' event", event_names[type]);
    return client->events.items;
}

TEST(a_far_kill_is_told_without_its_place) {
    sim_add_hosted_map(sim_open_floor(120, 20));
    sim_host();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob"), *cy = sim_join("cy");
    sim_place(ada, (cell){10, 10});
    sim_place(bob, (cell){100, 10});
    sim_place(cy, (cell){103, 10});
    net_client_steer(bob->client,
                     &(input){.order = ORDER_ACTION, .action = ACTION_KILL, .target = sim_id(cy)});
    sim_run(1);
    assert_int_equal(cell_at(last_heard(bob, EVENT_KILL)->position).x, 103);
    assert_int_equal(last_heard(ada, EVENT_KILL)->subject, sim_id(cy));
    assert_int_equal(last_heard(ada, EVENT_KILL)->position.x, POSITION_MAX);
}

/* It is within the blaster's range, where one's own hits are told. */
TEST(what_others_do_just_out_of_view_is_not_told) {
    sim_add_hosted_map(sim_open_floor(20, 40));
    sim_host();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_place(ada, (cell){10, 5});
    sim_place(bob, (cell){10, 22});
    net_client_steer(bob->client, &(input){.buttons = BUTTON_DASH});
    sim_run(0.5);
    assert_int_equal(arena_events(rounds_world(sim.server->rounds), EVENT_DASH), 1);
    assert_int_equal(sim_count(ada, EVENT_DASH, 0), 0);
}

TEST(an_order_that_is_refused_is_not_told_to_bystanders) {
    sim_host();
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_place(ada, (cell){10, 10});
    sim_place(bob, (cell){12, 10});
    net_client_steer(bob->client,
                     &(input){.order = ORDER_ACTION, .action = ACTION_STUN, .target = 999});
    sim_run(0.5);
    assert_int_equal(sim_count(bob, EVENT_REFUSED, 0), 1);
    assert_int_equal(sim_count(ada, EVENT_REFUSED, 0), 0);
}

TEST(one_who_hides_in_steam_is_sent_to_no_opponent_or_spectator_in_any_form) {
    sim_add_hosted_map(terrain_from_rows("~~~~~~~~............\n"));
    sim_set("mode=deathmatch");
    sim_set("warmup_time=0");
    sim_set("spectator_delay=0");
    sim_host();
    sim_client *hider = sim_join("hider"), *seeker = sim_join("seeker");
    sim_client *eye = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    entity_place(sim_character(hider), cell_centre((cell){0, 0}));
    entity_place(sim_character(seeker), cell_centre((cell){15, 0}));
    net_client_watch(eye->client, sim_id(hider), (vec2){0});
    sim_run(4);
    net_client_steer(hider->client, &(input){.buttons = BUTTON_DASH});
    SIM_FOR(1) {
        assert_null(scene_locate(&seeker->scene, sim_id(hider)));
        assert_null(scene_locate(&eye->scene, sim_id(hider)));
    }
    assert_int_equal(sim_count(hider, EVENT_DASH, sim_id(hider)), 1);
    assert_int_equal(sim_count(seeker, EVENT_DASH, sim_id(hider)) +
                         sim_count(eye, EVENT_DASH, sim_id(hider)),
                     0);
    net_client_steer(hider->client, &(input){.buttons = BUTTON_FIRE});
    SIM_UNTIL(scene_find(&seeker->scene, sim_id(hider)) &&
              scene_locate(&eye->scene, sim_id(hider)));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(a_far_kill_is_told_without_its_place),
        SIM_TEST(what_others_do_just_out_of_view_is_not_told),
        SIM_TEST(an_order_that_is_refused_is_not_told_to_bystanders),
        SIM_TEST(one_who_hides_in_steam_is_sent_to_no_opponent_or_spectator_in_any_form),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
