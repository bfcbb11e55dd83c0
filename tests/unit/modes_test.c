/* Modes as tables of hooks, any number of teams, and outcomes that are decided once. */
#include <stdio.h>

#include "server/game/pickups.h"
#include "server/game/scoring.h"
#include "tests/support/check.h"
#include "tests/support/sim_match.h"
#include "tests/support/terrains.h"

static char result_line[4096];

static void keep_line(void *context, const char *line) {
    (void)context;
    assert_in_range(snprintf(result_line, sizeof result_line, "%s", line), 1,
                    sizeof result_line - 1);
}

static void host(const char *mode_setting) {
    sim_set(mode_setting);
    sim_set("warmup_time=0");
    sim_set("spawn_shield=0");
    sim.def.rounds.results.take = keep_line;
    *result_line = '\0';
    sim_host();
}

static int rows_of_result(void) {
    int rows = 0;
    for (const char *at = result_line; (at = strstr(at, "\"name\":")); at++)
        rows++;
    return rows;
}

static world *the_world(void) {
    return rounds_world(sim.server->rounds);
}

static void shoot(const sim_client *attacker, const sim_client *victim, int32_t damage) {
    damage_info hit =
        combat_damage(sim_character(attacker), sim_character(victim), CAUSE_BLASTER, damage);
    combat_hurt(the_world(), sim_character(victim), &hit);
    sim_run(0.1);
}

/* A mode that no client has heard of, and that uses most hooks: one hit kills, pickups are for
 * nobody, everyone starts in a corner, and the first to die makes its killer's team the winner. */
enum { TICKS, JOINS, LEAVES, WINNER };

static void duel_begin(world *world) {
    world->mode_info.teams = 3;
}
static void duel_tick(world *world) {
    world->mode_memory[TICKS]++;
}
static void duel_join(world *world, entity *player, bool returning) {
    if (!returning)
        player->character.score = ++world->mode_memory[JOINS];
}
static void duel_leave(world *world, const entity *player) {
    world->mode_memory[LEAVES] = player->id;
}
static vec2 duel_spawn(world *world, const entity *character) {
    (void)world;
    return cell_centre((cell){character->team, 1});
}
static int32_t duel_damage(world *world, const entity *victim, const damage_info *attack) {
    (void)world, (void)attack;
    return victim->health;
}
static void duel_death(world *world, entity *victim, const damage_info *fatal) {
    (void)victim;
    world->mode_memory[WINNER] = world_find(world, fatal->attacker)->team;
}
static bool duel_touch(world *world, entity *player, entity *pickup) {
    (void)world, (void)player, (void)pickup;
    return false;
}
static outcome duel_outcome(const world *world, bool time_is_up) {
    (void)time_is_up;
    int32_t winner = world->mode_memory[WINNER];
    return (outcome){winner ? OUTCOME_WON : OUTCOME_UNDECIDED, .team = winner};
}

static const mode duel_mode = {
    .info = {"duel", "Duel", "One hit.", "DRAW!", "", "banjo", .counters = COUNTER_TEAMS},
    .hooks = {.begin = duel_begin,
              .tick = duel_tick,
              .join = duel_join,
              .leave = duel_leave,
              .spawn = duel_spawn,
              .damage = duel_damage,
              .death = duel_death,
              .touch = duel_touch,
              .outcome = duel_outcome},
};

static void pick_team(world *world, entity *player, bool returning) {
    roster_set_team(world, player, returning ? TEAM_B : TEAM_A);
}
static const mode deserters_mode = {
    .info = {.name = "deserters", .teams = 2, .counters = COUNTER_TEAMS},
    .hooks = {.join = pick_team},
    .picks_teams = true};

TEST(a_stock_client_plays_a_mode_that_it_has_never_heard_of) {
    host("mode=deathmatch");
    rounds_begin_as(sim.server->rounds, 0, &duel_mode);
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob"), *cy = sim_join("cy");
    assert_string_equal(ada->scene.mode->goal, "One hit.");
    assert_int_equal(ada->scene.mode->teams, 3);
    assert_true(cell_equal(cell_at(sim_character(cy)->pose.position), (cell){3, 1}));
    assert_int_equal(sim_character(cy)->character.score, 3);

    entity_id gone = sim_id(bob);
    sim_leave(bob);
    pickups_drop(the_world(), PICKUP_BOOSTER, sim_character(ada)->pose.position);
    sim_run(1);
    assert_int_equal(the_world()->mode_memory[LEAVES], gone);
    assert_int_equal(the_world()->mode_memory[TICKS], the_world()->play_ticks);
    assert_int_equal(sim_character(ada)->character.boosters, 0);

    shoot(cy, ada, 1);
    assert_true(outcome_is_win_for(&cy->scene.head.match.outcome, &cy->scene.head.own.standing));
    assert_contains(result_line, "\"mode\":\"duel\"");
    assert_contains(result_line, "\"winner\":\"c\"");
}

TEST(each_mode_is_named_as_its_row_is) {
    for (mode_id id = 0; id < MODE_COUNT; id++) {
        assert_string_equal(modes[id]->info.name, mode_names[id]);
        rules defaults = mode_rules(modes[id]);
        assert_true(*modes[id]->info.title && *modes[id]->info.goal && rules_in_range(&defaults));
    }
}

TEST(any_number_of_teams_fills_evenly_and_the_best_one_wins) {
    sim_set("score_limit=3");
    sim_set("bots=19");
    host("mode=teams");
    sim_client *spectator = sim_join_as((net_client_def){.name = "eye", .spectator = true});
    for (int teams = 2; teams <= TEAMS_MAX; teams++) {
        sim_command(file_path_of("set team_count %d", teams).text);
        sim_command("map");
        SIM_UNTIL(spectator->drew && spectator->scene.mode->teams == teams &&
                  spectator->scene.head.match.phase == PHASE_RESULTS &&
                  the_world()->match.phase == PHASE_RESULTS);
        const match_state *shown = &spectator->scene.head.match;
        int at_limit = 0;
        for (int i = 0; i < teams; i++) {
            assert_in_range(the_world()->team_sizes[TEAM_A + i], 19 / teams, 19 / teams + 1);
            at_limit += shown->scores[i] >= 3;
        }
        if (shown->outcome.kind == OUTCOME_WON)
            assert_true(shown->scores[shown->outcome.team - TEAM_A] >= 3);
        else
            assert_true(at_limit > 1);
    }
}

TEST(a_winner_who_leaves_during_the_results_is_still_the_winner) {
    sim_set("score_limit=1");
    host("mode=deathmatch");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    entity_id winner = sim_id(ada);
    shoot(ada, bob, 100);
    sim_leave(ada);
    sim_client *late = sim_arrive((net_client_def){.name = "late"});
    sim_run(2);
    assert_int_equal(bob->scene.head.own.rank, 2);
    assert_int_equal(late->scene.head.match.outcome.player, winner);
    assert_int_equal(late->scene.head.standings[0].id, winner);
    assert_string_equal(scene_name(&late->scene, winner), "ada");
}

TEST(the_results_list_everyone_once_and_a_draw_has_no_winner) {
    sim_set("time_limit=10");
    sim_set("overtime=0");
    host("mode=deathmatch");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob"), *cy = sim_join("cy");
    shoot(ada, cy, 100);
    sim_leave(cy);
    shoot(bob, ada, 100);
    for (int watching = 1; watching >= 0; watching--) {
        net_client_ask_role(ada->client, watching);
        sim_run(0.5);
    }
    SIM_UNTIL(*result_line);
    assert_string_equal(
        strstr(result_line, "\"seconds\""),
        "\"seconds\":10,\"winner\":null,\"outcome\":\"draw\",\"scores\":{},"
        "\"standings\":["
        "{\"name\":\"bob\",\"team\":\"none\",\"rank\":1,\"score\":1,\"kills\":1,"
        "\"deaths\":0,\"assists\":0,\"chassis\":\"ranger\",\"bot\":false,\"left\":false},"
        "{\"name\":\"ada\",\"team\":\"none\",\"rank\":1,\"score\":1,\"kills\":1,"
        "\"deaths\":1,\"assists\":0,\"chassis\":\"ranger\",\"bot\":false,\"left\":false},"
        "{\"name\":\"cy\",\"team\":\"none\",\"rank\":3,\"score\":0,\"kills\":0,"
        "\"deaths\":1,\"assists\":0,\"chassis\":\"ranger\",\"bot\":false,\"left\":true}]}");
}

TEST(after_its_last_round_a_server_shows_the_results_and_begins_no_other) {
    sim_set("rounds=1");
    sim_set("time_limit=1");
    host("mode=deathmatch");
    sim_join("ada");
    SIM_UNTIL(server_is_done(sim.server));
    assert_near(sim.link.now, 1 + 8, 0.1);
    assert_int_equal(sim.server->rounds->stats.begun, 1);
}

TEST(clients_are_told_which_round_is_the_last) {
    sim_set("rounds=2");
    sim_set("time_limit=2");
    sim_set("results_time=1");
    host("mode=deathmatch");
    sim_client *ada = sim_join("ada");
    SIM_UNTIL(ada->scene.head.match.phase == PHASE_RESULTS);
    assert_false(ada->scene.last_round);
    SIM_UNTIL(ada->scene.head.match.phase == PHASE_PLAYING);
    assert_true(ada->scene.last_round);
}

TEST(no_score_falls_below_zero) {
    host("mode=teams");
    sim_client *ada = sim_join("ada");
    roster_award(the_world(), sim_id(ada), 2);
    roster_award(the_world(), sim_id(ada), -1);
    SIM_UNTIL(ada->scene.head.own.standing.score == 1);
    roster_award(the_world(), sim_id(ada), INT32_MIN);
    SIM_UNTIL(ada->scene.head.own.standing.score == 0);
    assert_int_equal(ada->scene.head.match.scores[0], 0);
}

TEST(a_mode_may_keep_its_teams_uneven_and_has_the_last_word_on_who_returns) {
    host("mode=deathmatch");
    rounds_begin_as(sim.server->rounds, 0, &deserters_mode);
    sim_client *ada = sim_join("ada");
    sim_join("bob");
    sim_join("cy");
    sim_run(5);
    assert_int_equal(the_world()->team_sizes[TEAM_A], 3);
    net_client_ask_role(ada->client, true);
    sim_run(1);
    net_client_ask_role(ada->client, false);
    sim_run(1);
    assert_int_equal(ada->scene.head.own.standing.team, TEAM_B);
}

TEST(joining_removes_the_lowest_bot_which_comes_back_with_its_score) {
    sim_set("fill=3");
    sim_set("time_limit=3");
    sim_set("blaster_damage=0");
    host("mode=deathmatch");
    const server_bots *bots = &sim.server->rounds->bots;
    for (int i = 0; i < 3; i++)
        roster_award(the_world(), bots->all.items[i].character, 5 + 2 * i);
    sim_client *visitor = sim_join("visitor");
    assert_int_equal(world_player(the_world(), 1)->character.score, 7);
    sim_leave(visitor);
    SIM_UNTIL(*result_line);
    assert_contains(result_line, "\"rank\":3,\"score\":5,");
    assert_contains(result_line, "\"name\":\"visitor\",\"team\":\"none\",\"rank\":4,");
    assert_int_equal(rows_of_result(), 4);
}

TEST(quitting_and_joining_again_keeps_the_score_and_the_deaths_in_one_row) {
    sim_set("time_limit=6");
    host("mode=deathmatch");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    roster_award(the_world(), sim_id(ada), 4);
    shoot(bob, ada, 1000);
    sim_leave(ada);
    sim_run(0.5);
    assert_int_equal(sim_join("cy")->scene.head.own.standing.score, 0);
    sim_join("ada");
    SIM_UNTIL(*result_line);
    assert_contains(result_line, "\"winner\":\"ada\",\"outcome\":\"won\"");
    assert_contains(result_line, "\"score\":4,\"kills\":0,\"deaths\":1,\"assists\":0,\"chassis\":"
                                 "\"ranger\",\"bot\":false,\"left\":false");
    assert_int_equal(rows_of_result(), 3);
}

TEST(a_team_with_nobody_in_it_cannot_win) {
    sim_set("team_count=3");
    sim_set("time_limit=3");
    host("mode=teams");
    sim_client *ada = sim_join("ada"), *bob = sim_join("bob");
    sim_join("cy");
    roster_award(the_world(), sim_id(ada), 2);
    roster_award(the_world(), sim_id(bob), 1);
    sim_leave(ada);
    SIM_UNTIL(*result_line);
    assert_contains(result_line,
                    "\"winner\":\"b\",\"outcome\":\"won\",\"scores\":{\"a\":2,\"b\":1,\"c\":0}");
}

TEST(a_vote_cannot_cut_short_a_round_whose_result_is_kept) {
    sim_add_hosted_map(terrain_random(&(rng){1}, 20, 20, 0));
    sim_add_hosted_map(terrain_random(&(rng){2}, 20, 20, 0));
    sim_add_hosted_map(terrain_random(&(rng){3}, 20, 20, 0));
    sim_set("time_limit=20");
    host("mode=deathmatch");
    assert_contains(sim_say(sim_join("ada"), "/vote map3"), "after this round");
    sim_run(15);
    assert_int_equal(sim.server->rounds->stats.begun, 1);
    sim_run(15);
    assert_contains(result_line, "\"seconds\":20,");
    assert_int_equal(sim.server->rounds->current, 2);
}

TEST(a_counted_sandbox_round_has_an_end) {
    sim_set("rounds=1");
    host("mode=sandbox");
    assert_int_equal(the_world()->rules.time_limit, 480 * TICK_HZ);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SIM_TEST(a_stock_client_plays_a_mode_that_it_has_never_heard_of),
        SIM_TEST(each_mode_is_named_as_its_row_is),
        SIM_TEST(any_number_of_teams_fills_evenly_and_the_best_one_wins),
        SIM_TEST(a_winner_who_leaves_during_the_results_is_still_the_winner),
        SIM_TEST(the_results_list_everyone_once_and_a_draw_has_no_winner),
        SIM_TEST(after_its_last_round_a_server_shows_the_results_and_begins_no_other),
        SIM_TEST(clients_are_told_which_round_is_the_last),
        SIM_TEST(no_score_falls_below_zero),
        SIM_TEST(a_mode_may_keep_its_teams_uneven_and_has_the_last_word_on_who_returns),
        SIM_TEST(joining_removes_the_lowest_bot_which_comes_back_with_its_score),
        SIM_TEST(quitting_and_joining_again_keeps_the_score_and_the_deaths_in_one_row),
        SIM_TEST(a_team_with_nobody_in_it_cannot_win),
        SIM_TEST(a_vote_cannot_cut_short_a_round_whose_result_is_kept),
        SIM_TEST(a_counted_sandbox_round_has_an_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
