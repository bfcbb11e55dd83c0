/* What follows a round: its report, the tally of wins, and the vote for the next. */
#include "server/game/combat.h"
#include "server/game/modules.h"
#include "server/game/pieces.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"

static world *the_world(void) {
    return rounds_world(sim.server->rounds);
}

static const ballot *ballot_of(const sim_client *client) {
    return &net_client_get_social(client->client)->ballot;
}

static const report_row *own_row(const sim_client *client) {
    SIM_UNTIL(client->drew && client->scene.report);
    const report_row *row = report_find(client->scene.report, client->scene.report->reader);
    assert_non_null(row);
    return row;
}

static void host_maps(int count) {
    for (int i = 0; i < count; i++)
        sim_add_hosted_map(sim_open_floor(30 + i, 20));
    sim_set("mode=deathmatch");
    sim_set("warmup_time=0");
    sim_set("respawn_time=0.1");
    sim_set("spawn_shield=0");
    sim_host();
}

static void slay(const sim_client *killer, const sim_client *victim, cause how) {
    SIM_UNTIL(entity_is_alive(sim_character(victim)));
    combat_kill(the_world(), sim_character(victim), &(damage_info){sim_id(killer), .cause = how});
    sim_run(0.1);
}

static void declare(entity_id winner) {
    the_world()->verdict = (outcome){winner ? OUTCOME_WON : OUTCOME_DRAW, .player = winner};
    SIM_UNTIL(the_world()->match.phase == PHASE_RESULTS);
}

/* Returns how many seconds that took. */
static double await_next_round(void) {
    int32_t began = sim.server->rounds->match->began;
    double from = sim.link.now;
    SIM_UNTIL(sim.server->rounds->match->began != began);
    double taken = sim.link.now - from;
    sim_run(0.5);
    return taken;
}

static void choose(const sim_client *voter, int card) {
    SIM_UNTIL(ballot_of(voter)->count > 0);
    net_client_send_social(voter->client, &(social_message){SOCIAL_CARD, .card = card});
    sim_run(0.3);
}

TEST(the_report_counts_what_each_did_and_awards_are_earned_and_spread) {
    host_maps(1);
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob"), *cy = sim_join("cy");
    for (int i = 0; i < 5; i++)
        slay(ada, bob, CAUSE_PIT);
    entity *item = pieces_add(the_world(), &(piece_def){.kind = PIECE_ITEM, .flags = PIECE_IDLE});
    piece_report(the_world(), item, PIECE_SCORED, sim_character(ada));
    sim_run(0.1);
    sim_leave(ada);
    sim_run(0.5);
    ada = sim_join("ada");
    modules_install(the_world(), sim_character(bob), 1 << MODULE_FORK);
    declare(sim_id(ada));
    const report_row *first = own_row(ada), *second = own_row(bob);
    assert_true(first->kills == 5 && first->captures == 1 && first->rank == 1 && first->award);
    assert_true(second->standing.deaths == 5 && second->amount == 5);
    assert_int_equal(second->modules, 1 << MODULE_FORK);
    assert_true(second->award == STAT_PIT_FALLS || second->award == STAT_DEATHS);
    assert_int_equal(own_row(cy)->award, STAT_NONE);
    assert_int_equal(ballot_of(ada)->count, 0);
    assert_between(await_next_round(), 7, 8);
}

TEST(a_crowd_s_report_has_the_leaders_six_different_awards_and_the_reader) {
    sim_set("bots=40");
    sim_set("score_limit=0");
    host_maps(1);
    sim_client *ada = sim_join("ada");
    sim_run(20);
    declare(0);
    assert_string_equal(own_row(ada)->name, "ada");
    const round_report *report = ada->scene.report;
    uint64_t given = 0;
    for (int i = 0; i < report->count; i++) {
        assert_true(i >= STANDINGS_MAX || report->rows[i].standing.id == the_world()->ranking[i]);
        given |= report->rows[i].award ? UINT64_C(1) << report->rows[i].award : 0;
    }
    assert_int_equal(__builtin_popcountll(given), AWARDS_MAX);
}

TEST(wins_last_through_rounds_outages_and_quitting_and_go_to_no_namesake) {
    sim_set("results_time=1");
    host_maps(1);
    sim_client *ada = sim_join_as((net_client_def){.name = "ada", .reconnects = true});
    sim_join("bob");
    for (int wins = 1; wins <= 3; wins++) {
        declare(sim_id(ada));
        assert_int_equal(own_row(ada)->wins, wins);
        await_next_round();
        if (wins == 1) {
            admission_drop(&sim.server->admission, sim.server->sessions->by_peer[0],
                           DISCONNECT_TIMED_OUT);
            sim_run(3);
        } else {
            sim_leave(ada);
            sim_run(0.5);
            sim_call_from(wins == 2 ? "127.0.0.1" : "192.0.2.7");
            ada = sim_join("ada");
        }
    }
    declare(0);
    assert_int_equal(own_row(ada)->wins, 0);
}

TEST(the_cards_are_the_rotation_s_and_the_results_end_when_all_have_voted) {
    sim_set("spectator_delay=0");
    host_maps(6);
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob"), *cy = sim_join("cy");
    sim_client *eye = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    sim_join_as((net_client_def){.name = "bot", .bot = true});
    sim_say(cy, "/vote map5");
    declare(0);
    choose(eye, 1);
    const ballot *shown = ballot_of(bob);
    static const int widths[BALLOT_CARDS_MAX] = {31, 34, 32, 30};
    for (int i = 0; i < BALLOT_CARDS_MAX; i++)
        assert_int_equal(net_client_get_social(bob->client)->sketches[i].size.x, widths[i]);
    assert_true(shown->voters == 3 && shown->voted == 1 && shown->leader == 2);
    assert_true(shown->cards[3].is_repeat && ballot_of(cy)->chosen == 2 &&
                !ballot_of(eye)->may_vote);
    choose(ada, 3);
    choose(cy, 3);
    sim_run(10);
    assert_true(shown->cards[2].votes == 2 && shown->leader == 3 && shown->seconds_left > 10);
    choose(bob, 1);
    assert_between(await_next_round(), 1, 2.1);
    assert_int_equal(sim.server->rounds->current, 2);
    assert_true(ballot_of(bob)->count == 0 && !bob->scene.report);
}

TEST(only_people_lengthen_the_results_and_never_past_the_host_s_time) {
    host_maps(2);
    sim_join_as((net_client_def){.name = "bot", .bot = true});
    declare(0);
    assert_between(await_next_round(), 7.9, 8.1);
    sim_client *ada = sim_join("ada");
    declare(0);
    assert_between(await_next_round(), 27.9, 28.1);
    declare(0);
    sim_run(1);
    sim_leave(ada);
    assert_between(await_next_round(), 6.9, 7.1);
    sim_command("set results_time 8");
    sim_join("bob");
    declare(0);
    assert_between(await_next_round(), 7.9, 8.1);
}

TEST(one_who_is_sidelined_sees_the_end_and_then_has_its_row_and_time_to_vote) {
    for (int i = 0; i < 3; i++)
        sim_add_hosted_map(sim_open_floor(60 + i, 40));
    sim_set("mode=royale");
    sim_host();
    sim_client *all[] = {sim_join("ada"), sim_join("bob"), sim_join("cy")};
    SIM_UNTIL(the_world()->match.phase == PHASE_PLAYING);
    for (int i = 0; i < 2; i++) {
        sim_run(6);
        rounds_change_world(sim.server->rounds,
                            &(world_change){CHANGE_HEALTH, .subject = sim_id(all[i])});
    }
    choose(all[2], 1);
    assert_true(all[0]->scene.sidelined && !all[0]->scene.report && !ballot_of(all[0])->count);
    assert_int_equal(own_row(all[0])->rank, 3);
    choose(all[0], 2);
    assert_true(ballot_of(all[0])->seconds_left > 20);
    choose(all[1], 2);
    await_next_round();
    assert_int_equal(sim.server->rounds->current, 2);
}

static void await_offers(void) {
    const offers *offers = &sim.server->social.ballot.offers;
    SIM_UNTIL(offers->began == sim.server->rounds->match->began);
    while (offers->is_loading && !map_loader_wait(offers->loader, 1))
        continue;
    sim_run(0.3);
}

TEST(variety_offers_three_modes_and_repeats_a_round_only_by_a_vote) {
    sim_set("variety=yes");
    sim_set("bots=5");
    sim_set("results_time=1");
    host_maps(1);
    sim_client *ada = sim_join("ada");
    for (int round = 0; round < 8; round++) {
        mode_info last = the_world()->mode_info;
        declare(0);
        await_offers();
        ballot shown = *ballot_of(ada);
        assert_true(shown.count == BALLOT_CARDS_MAX && shown.cards[3].is_repeat);
        for (int i = 0; i < 3; i++)
            assert_string_not_equal(shown.cards[i].mode, shown.cards[(i + 1) % 3].mode);
        int card = round % 2 ? round / 2 + 1 : 1;
        if (round % 2)
            choose(ada, card);
        await_next_round();
        assert_string_equal(the_world()->mode_info.title, shown.cards[card - 1].mode);
        assert_string_equal(world_map(the_world())->title, shown.cards[card - 1].map);
        assert_true(round % 2 || strcmp(last.name, the_world()->mode_info.name) != 0);
        assert_true(sim.server->rounds->rotation.entries.count <= 2);
    }
}

TEST(a_reload_in_the_middle_of_a_vote_leaves_a_round_to_play) {
    sim_set("variety=yes");
    sim_set("bots=5");
    host_maps(1);
    sim_client *ada = sim_join("ada");
    for (int round = 0; round < 2; round++) {
        declare(0);
        await_offers();
        choose(ada, 3);
        if (round == 1)
            sim_command("reload");
        await_next_round();
    }
    assert_string_equal(world_map(the_world())->title, "Drydock");
}

TEST(every_offer_loads_and_every_crowd_has_a_choice) {
    server_config config = config_default();
    for (const offer_def *def = offer_defs; def < offer_defs + offer_def_count; def++)
        for (const char *const *map = def->maps; *map; map++)
            text_append(config.rotation.text, sizeof config.rotation.text, "%s:%s,", *map,
                        def->mode);
    problem why;
    if (!rotation_load(&sim.def.rounds.rotation, &config, &why))
        fail_msg("%s", why.text);
    for (int crowd = 1; crowd <= PLACES_MAX; crowd++) {
        int suitable = 0;
        for (const offer_def *def = offer_defs; def < offer_defs + offer_def_count; def++)
            suitable += crowd >= def->least && crowd <= def->most;
        assert_true(suitable >= 2);
    }
}

TEST(a_delayed_spectator_sees_the_vote_as_it_went) {
    sim_set("spectator_delay=20");
    sim_set("time_limit=5");
    host_maps(3);
    sim_client *ada = sim_join("ada");
    sim_client *eye = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    SIM_UNTIL(the_world()->match.phase == PHASE_RESULTS);
    sim_run(3);
    choose(ada, 2);
    await_next_round();
    assert_int_equal(ballot_of(eye)->count, 0);
    SIM_UNTIL(ballot_of(eye)->count == 3);
    assert_true(ballot_of(eye)->voted == 0 && !ballot_of(eye)->may_vote);
    SIM_UNTIL(ballot_of(eye)->cards[1].votes == 1);
    assert_int_equal(eye->scene.head.match.phase, PHASE_RESULTS);
}

TEST(no_card_says_again_of_a_mode_that_was_not_played) {
    host_maps(6);
    sim_client *ada = sim_join("ada");
    rounds_begin_as(sim.server->rounds, 0, modes[MODE_TEAMS]);
    sim_run(1);
    declare(0);
    SIM_UNTIL(ballot_of(ada)->count == BALLOT_CARDS_MAX);
    assert_false(ballot_of(ada)->cards[3].is_repeat);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(the_report_counts_what_each_did_and_awards_are_earned_and_spread),
        SIM_TEST(a_crowd_s_report_has_the_leaders_six_different_awards_and_the_reader),
        SIM_TEST(wins_last_through_rounds_outages_and_quitting_and_go_to_no_namesake),
        SIM_TEST(the_cards_are_the_rotation_s_and_the_results_end_when_all_have_voted),
        SIM_TEST(only_people_lengthen_the_results_and_never_past_the_host_s_time),
        SIM_TEST(one_who_is_sidelined_sees_the_end_and_then_has_its_row_and_time_to_vote),
        SIM_TEST(variety_offers_three_modes_and_repeats_a_round_only_by_a_vote),
        SIM_TEST(a_reload_in_the_middle_of_a_vote_leaves_a_round_to_play),
        SIM_TEST(every_offer_loads_and_every_crowd_has_a_choice),
        SIM_TEST(a_delayed_spectator_sees_the_vote_as_it_went),
        SIM_TEST(no_card_says_again_of_a_mode_that_was_not_played),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
