/* Shots and events, each exactly once: the real server and real clients. */
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static const sim_conditions bad_link = {0.150, 0.020, .loss = 10, .duplicates = 10,
                                        .reordering = 10};

static sim_client *ada, *bob;

/* Ada stands at column 5 of row 5, and faces right. */
static void meet(sim_conditions conditions, cell bobs_place) {
    sim.link.conditions = conditions;
    sim_add_hosted_map(sim_open_floor(20, 12));
    sim_set("health=10000");
    sim_host();
    ada = sim_join("ada");
    bob = sim_join("bob");
    sim_place(ada, (cell){5, 5});
    sim_place(bob, bobs_place);
    sim_run(2);
}

static void tap(const sim_client *client, int32_t buttons) {
    net_client_steer(client->client, &(input){.buttons = buttons});
    net_client_steer(client->client, &(input){0});
}

TEST(on_a_bad_link_every_shot_is_seen_and_heard_once_by_everyone) {
    enum { SHOTS = 60 };
    meet(bad_link, (cell){10, 9});
    for (int i = 1; i <= SHOTS; i++) {
        tap(ada, BUTTON_FIRE);
        sim_run(0.03);
        assert_int_equal(sim_count(ada, EVENT_FIRED, sim_id(ada)), i);
        assert_int_equal(ada->scene.shots.count, 1);
        SIM_FOR(1) assert_true(ada->scene.shots.count <= 1 && bob->scene.shots.count <= 1);
    }
    for (const sim_client *each = ada; each <= bob; each++) {
        assert_int_equal(sim_count(each, EVENT_FIRED, sim_id(ada)), SHOTS);
        assert_int_equal(sim_count(each, EVENT_WALL_HIT, sim_id(ada)), SHOTS);
    }
}

TEST(on_a_bad_link_every_hit_dash_and_refusal_is_reported_once) {
    enum { ROUNDS = 40 };
    meet(bad_link, (cell){6, 5});
    for (int i = 0; i < ROUNDS; i++) {
        tap(ada, BUTTON_FIRE);
        net_client_steer(ada->client, &(input){.order = ORDER_GOTO, .goal = {-3, 2}});
        sim_run(0.4);
    }
    for (int i = 0; i < ROUNDS; i++) {
        tap(ada, BUTTON_DASH);
        sim_run(1.7);
    }
    assert_int_equal(sim_character(bob)->health, 10000 - ROUNDS * sim_rules()->blaster_damage);
    for (const sim_client *each = ada; each <= bob; each++) {
        assert_int_equal(sim_count(each, EVENT_FIRED, sim_id(ada)), ROUNDS);
        assert_int_equal(sim_count(each, EVENT_HIT, sim_id(ada)), ROUNDS);
        assert_int_equal(sim_count(each, EVENT_DASH, sim_id(ada)), ROUNDS);
        assert_int_equal(sim_count(each, EVENT_REFUSED, sim_id(ada)), each == ada ? ROUNDS : 0);
    }
}

TEST(a_shot_leaves_the_muzzle_and_is_never_seen_beyond_what_it_hits) {
    meet((sim_conditions){.round_trip = 0.2}, (cell){17, 5});
    tap(ada, BUTTON_FIRE);
    for (int i = 0; i < 2; i++) {
        const sim_client *onlooker = i ? bob : ada;
        SIM_UNTIL(onlooker->scene.shots.count > 0);
        assert_between(onlooker->scene.shots.items[0].position.x, 5.5, 6.5);
        assert_int_equal(onlooker->scene.shots.items[0].hostile, onlooker == bob);
    }
    SIM_FOR(2)
    for (const sim_client *onlooker = ada; onlooker <= bob; onlooker++)
        if (onlooker->scene.shots.count > 0)
            assert_between(onlooker->scene.shots.items[0].position.x, 5.5, 17.5);
    assert_int_equal(sim_count(ada, EVENT_HIT, 0), 1);
    assert_int_equal(sim_count(ada, EVENT_WALL_HIT, 0) + sim_count(bob, EVENT_WALL_HIT, 0), 0);
}

TEST(a_shot_comes_back_into_view_only_if_it_hit_nothing_meanwhile) {
    sim_add_hosted_map(sim_open_floor(100, 12));
    sim_set("blaster_speed=4");
    sim_set("blaster_range=20");
    sim_host();
    ada = sim_join("ada");
    bob = sim_join("bob");
    sim_client *eve = sim_join("eve");
    sim_place(ada, (cell){5, 5});
    for (int misses = 0; misses < 2; misses++) {
        sim_place(bob, (cell){12, misses ? 1 : 5});
        sim_place(eve, (cell){5, 9});
        sim_run(3);
        tap(ada, BUTTON_FIRE);
        sim_run(0.3);
        assert_int_equal(eve->scene.shots.count, 1);
        sim_place(eve, (cell){90, 9});
        sim_run(1.5);
        sim_place(eve, (cell){15, 9});
        assert_int_equal(eve->scene.shots.count, misses);
    }
}

TEST(a_charged_shot_is_seen_to_pierce) {
    meet((sim_conditions){.round_trip = 0.1}, (cell){10, 5});
    net_client_steer(ada->client, &(input){.buttons = BUTTON_FIRE});
    sim_run(2.5);
    net_client_steer(ada->client, &(input){0});
    SIM_UNTIL(ada->scene.shots.count > 0);
    assert_near(ada->scene.shots.items[0].power, 1, 0);
    SIM_UNTIL(ada->scene.shots.count == 0);
    assert_int_equal(sim_count(ada, EVENT_HIT, 0), 2);
    assert_int_equal(sim_count(ada, EVENT_WALL_HIT, 0), 1);
}

TEST(what_is_dodged_on_screen_is_dodged_on_the_server_and_no_more) {
    sim_set("blaster_speed=10");
    meet((sim_conditions){.round_trip = 0.2}, (cell){17, 5});
    int dodged = 0, struck = 0;
    for (int tenths = 6; tenths <= 30; tenths += 2) {
        int hits = sim_count(bob, EVENT_HIT, 0);
        sim_place(bob, (cell){17, 5});
        tap(ada, BUTTON_FIRE);
        SIM_UNTIL(bob->scene.shots.count > 0 &&
                  bob->scene.shots.items[0].position.x > 17.5 - tenths / 10.0);
        net_client_steer(bob->client, &(input){.move = {0, MOVE_FULL}});
        SIM_UNTIL(bob->scene.shots.count == 0 || bob->scene.shots.items[0].position.x > 18.5);
        bool seemed_dodged = bob->scene.shots.count > 0;
        net_client_steer(bob->client, &(input){0});
        sim_run(1);
        assert_int_equal(sim_count(bob, EVENT_HIT, 0) - hits, !seemed_dodged);
        ++*(seemed_dodged ? &dodged : &struck);
    }
    assert_true(dodged > 2 && struck > 2);
}

TEST(a_predicted_shot_that_the_server_never_fired_is_withdrawn) {
    sim_set("blaster_speed=2");
    meet((sim_conditions){.round_trip = 0.2}, (cell){10, 9});
    sim_character(ada)->body.status |= STATUS_STUNNED;
    tap(ada, BUTTON_FIRE);
    sim_run(0.1);
    assert_int_equal(ada->scene.shots.count, 1);
    sim_run(0.6);
    assert_int_equal(ada->scene.shots.count + bob->scene.shots.count, 0);
}

TEST(the_shots_of_ones_own_rapid_orb_come_from_the_server_once) {
    meet(bad_link, (cell){10, 11});
    sim_character(ada)->body.orb.kind = ORB_RAPID;
    net_client_steer(ada->client, &(input){.buttons = BUTTON_FIRE});
    sim_run(2.5);
    net_client_steer(ada->client, &(input){0});
    sim_run(3);
    assert_true(sim_count(bob, EVENT_FIRED, 0) > 20);
    assert_int_equal(sim_count(ada, EVENT_FIRED, 0), sim_count(bob, EVENT_FIRED, 0));
}

TEST(hunters_on_a_bad_link_fight_a_boss_and_all_agree_on_the_score) {
    enum { HUNTERS = 4 };
    sim.link.conditions = bad_link;
    sim.def.config.mode = MODE_WAVES;
    sim_set("first_wave=5");
    sim_set("health=5000");
    sim_host();
    for (int i = 0; i < HUNTERS; i++)
        sim_join("hunter")->brain = brain_create(BRAIN_HUNTER, SKILL_HARD, (uint64_t)i);
    int most_shots = 0;
    for (double end = sim.link.now + 240; rounds_world(sim.server->rounds)->match.wave <= 5;
         sim_step()) {
        assert_true(sim.link.now < end);
        most_shots = int_max(most_shots, sim.clients[0].scene.shots.count);
    }
    assert_true(most_shots > 40);
    sim_run(0.5);
    for (int i = 0; i < HUNTERS; i++) {
        assert_int_equal(sim.clients[i].scene.head.match.wave, 6);
        assert_true(sim.clients[i].scene.head.match.scores[0] > 0);
        assert_between(sim.clients[i].status->corrections, 0,
                       (double)sim.clients[i].status->snapshots / 50);
    }
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(on_a_bad_link_every_shot_is_seen_and_heard_once_by_everyone),
        SIM_TEST(on_a_bad_link_every_hit_dash_and_refusal_is_reported_once),
        SIM_TEST(a_shot_leaves_the_muzzle_and_is_never_seen_beyond_what_it_hits),
        SIM_TEST(a_shot_comes_back_into_view_only_if_it_hit_nothing_meanwhile),
        SIM_TEST(a_charged_shot_is_seen_to_pierce),
        SIM_TEST(what_is_dodged_on_screen_is_dodged_on_the_server_and_no_more),
        SIM_TEST(a_predicted_shot_that_the_server_never_fired_is_withdrawn),
        SIM_TEST(the_shots_of_ones_own_rapid_orb_come_from_the_server_once),
        SIM_TEST(hunters_on_a_bad_link_fight_a_boss_and_all_agree_on_the_score),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
