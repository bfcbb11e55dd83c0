/* What a script can do to a world, and what it is told of it. */
#include "common/map/path.h"
#include "server/game/pieces.h"
#include "server/script/catalogue.h"
#include "tests/support/arena.h"
#include "tests/support/bot_round.h"
#include "tests/support/script_world.h"

typedef struct duel {
    world *world;
    entity *first, *second;
} duel;

/* The script has `a` and `b` in its state, who stand at 10.5, 10.5 and 12.5, 10.5. Its command `go`
 * is run, and it may log things with note(). */
static duel open_duel(const char *script) {
    char source[4096];
    text_format(source, sizeof source,
                "state.notes = {} local function note(...) for _, v in ipairs({...}) do "
                "table.insert(state.notes, tostring(v)) end end "
                "function mode.commands.tell() game.say(table.concat(state.notes, ' ')) end "
                "function mode.on_join(p) state[state.a and 'b' or 'a'] = p end "
                "function mode.spawn_point(p) return {p == state.a and 10.5 or 12.5, 10.5} end "
                "function mode.commands.go() end\n%s",
                script);
    problem why = {""};
    world *world = script_world_open(source, 2, &why);
    assert_string_equal(why.text, "");
    duel opened = {world, world_player(world, 0), world_player(world, 1)};
    arena_run(world, 2);
    world_change_apply(world, &(world_change){CHANGE_COMMAND, opened.first->id, .what = 0});
    assert_string_equal(world->fault, "");
    return opened;
}

static void close_with_notes(duel duel, const char *notes) {
    world_change_apply(duel.world, &(world_change){CHANGE_COMMAND, duel.first->id, .what = 1});
    assert_string_equal(duel.world->fault, "");
    assert_string_equal(duel.world->messages.items[duel.world->messages.count - 1].text, notes);
    script_world_close(duel.world);
}

TEST(a_fight_is_told_hook_by_hook_and_damage_is_the_scripts_to_decide) {
    duel duel = open_duel(
        "function mode.on_fire(p, power) note('fire', p, power) end "
        "function mode.damage(v, by, amount, cause) note(amount, cause) return 500 end "
        "function mode.on_hit(v, by, amount) note('hit', v, by, amount) end "
        "function mode.on_death(v, by, cause) note('death', v, by, v.alive) v.respawn_in = 0.5 end "
        "function mode.on_spawn(p) note('spawn', p) end "
        "function mode.on_dash(p) note('dash', p) end");
    arena_fire(duel.world, duel.first, 1);
    arena_run(duel.world, 40);
    duel.second->character.controls.buttons = BUTTON_DASH;
    arena_run(duel.world, 1);
    close_with_notes(
        duel,
        "spawn p2 spawn p1 fire p1 0 7 blaster hit p2 p1 100 death p2 p1 false spawn p2 dash p2");
}

TEST(an_action_can_be_answered_and_refused) {
    duel duel = open_duel("function mode.on_action(p, action, target) note(p, action, target) "
                          "return action ~= 'stun' end");
    const action_id orders[] = {ACTION_STUN, ACTION_SLOW, ACTION_FOLLOW};
    for (int i = 0; i < COUNT_OF(orders); i++) {
        arena_order(duel.first, orders[i], duel.second);
        arena_run(duel.world, 20);
    }
    assert_int_equal(duel.second->body.status & (STATUS_STUNNED | STATUS_SLOWED), STATUS_SLOWED);
    close_with_notes(duel, "p1 stun p2 p1 slow p2 p1 follow p2");
}

TEST(what_is_forbidden_cannot_be_done_even_after_a_death) {
    duel duel = open_duel("function mode.commands.go() game.forbid('guns', 'dash', 'actions') "
                          "state.b:allow('charge') state.a:respawn() end");
    arena_run(duel.world, 2);
    duel.first->character.controls.buttons = BUTTON_DASH;
    arena_order(duel.first, ACTION_SLOW, duel.second);
    arena_run(duel.world, 20);
    arena_fire(duel.world, duel.first, 60);
    arena_fire(duel.world, duel.second, 60);
    arena_run(duel.world, 2);
    assert_int_equal(arena_events(duel.world, EVENT_DASH) + arena_events(duel.world, EVENT_ACTION),
                     0);
    assert_int_equal(duel.first->body.weapon.shots, 0);
    assert_int_equal(duel.second->body.weapon.shots, 1);
    assert_true(entity_is(arena_join(duel.world, "late", false), STATUS_UNARMED));
    script_world_close(duel.world);
}

TEST(a_rule_for_one_player_holds_for_that_one_alone) {
    duel duel = open_duel(
        "function mode.commands.go() state.a.rules.walk_speed = 3 state.a.rules.health = 250 "
        "note(state.a.health, state.b.health, state.a.rules.walk_speed, game.rules.walk_speed) "
        "note((pcall(function() state.a.rules.time_limit = 1 end))) end");
    duel.first->character.controls.move = duel.second->character.controls.move =
        (vec2){0, MOVE_FULL};
    arena_run(duel.world, 60);
    assert_between(duel.first->pose.position.y, FIXED(13.3), FIXED(13.5));
    assert_between(duel.second->pose.position.y, FIXED(16.1), FIXED(16.5));
    close_with_notes(duel, "250 100 2.98828125 5.9765625 false");
}

TEST(a_door_is_solid_until_it_is_opened_and_walls_nobody_in) {
    duel duel = open_duel(
        "function mode.commands.go() "
        "state.door = game.add('door', {12.5, 12}, {height = 24}) "
        "note(state.b.x ~= 12.5, game.path({1, 1}, {30, 1}) == nil, game.sees({1, 1}, {30, 1})) "
        "game.after(1, function() state.door.open = true note(#game.path({1, 1}, {30, 1})) end) "
        "end");
    duel.first->character.controls.move = (vec2){MOVE_FULL, 0};
    arena_run(duel.world, 55);
    assert_true(duel.first->pose.position.x < 12 * FIXED_ONE);
    arena_run(duel.world, 60);
    assert_true(duel.first->pose.position.x > 14 * FIXED_ONE);
    close_with_notes(duel, "true true false 29");
}

TEST(an_item_is_pushed_taken_and_thrown_with_the_trigger_by_the_unarmed) {
    duel duel = open_duel(
        "function mode.commands.go() game.forbid('guns') "
        "state.ball = game.add('item', {10.5, 5.5}, {name = 'Ball'}) state.ball:push(0, 5) end "
        "function mode.on_touch(p, thing) return p == state.a end "
        "function mode.on_objective(thing, change, p) note(thing, change, p, p.item == thing) end");
    arena_run(duel.world, 60);
    arena_fire(duel.world, duel.first, 2);
    arena_run(duel.world, 90);
    assert_near(arena_distance(arena_piece(duel.world, PIECE_ITEM, PIECE_LOOK_CORE, 0), duel.first),
                8, 0.5);
    close_with_notes(duel, "Ball taken p1 true Ball thrown p1 false");
}

TEST(an_npc_does_as_it_is_told_and_an_enemy_dies_as_a_thing) {
    duel duel = open_duel(
        "mode.rules.score_limit = 0 function mode.commands.go() "
        "game.add('npc', {16.5, 10.5}, {name = 'Coach', chassis = 'ranger'}):act('stun', state.b) "
        "game.add('enemy', {30, 20}, {name = 'hulk'}):kill(state.a) "
        "note(#game.things('enemy'), game.near(state.a, 7)[2]) end "
        "function mode.on_death(v, by) note(v.kind, v.name, v.exists, by) end");
    arena_await(duel.world, EVENT_ACTION, 90);
    assert_true(entity_is(duel.second, STATUS_STUNNED));
    assert_int_equal(world_player(duel.world, 0)->character.score, 0);
    close_with_notes(duel, "0 Coach enemy hulk false p1");
}

TEST(one_who_has_left_is_forgotten_and_harmless_to_use) {
    duel duel =
        open_duel("function mode.commands.go() state.laps = {[state.b] = 1} state.b.data.n = 7 end "
                  "function mode.on_leave(p) note(p.name, p.data.n, #game.players()) "
                  "game.after(0, function() p.score = 3 p:kill() note(p.exists, p.name == nil, "
                  "next(state.laps) == nil) end) end");
    world_change_apply(duel.world, &(world_change){CHANGE_LEAVE, .subject = duel.second->id});
    arena_run(duel.world, 1);
    close_with_notes(duel, "p2 7 1 false true true");
}

TEST(a_counter_is_one_piece_for_each_label_and_audience) {
    duel duel = open_duel(
        "function mode.on_tick() game.counter('Keys', 2) game.counter('Keys', 5, {to = state.a}) "
        "game.counter('Old', game.time < 0.1 and 1 or nil) game.banner('At ' .. game.time) end");
    arena_run(duel.world, 20);
    assert_int_equal(duel.world->piece_count, 3);
    const entity *own = arena_piece(duel.world, PIECE_COUNTER, PIECE_LOOK_NUMBER, 1);
    assert_int_equal(own->piece.state.value, 5);
    assert_int_equal(own->owner, duel.first->id);
    script_world_close(duel.world);
}

TEST(a_round_ends_as_the_script_says_or_by_its_scores_or_when_it_fails) {
    const struct {
        const char *script;
        outcome_kind kind;
        int32_t team;
    } rows[] = {
        {"function mode.on_tick() game.draw() game.lose() end", OUTCOME_DRAW, 0},
        {"mode.teams = {'Us'} function mode.on_tick() game.win() end", OUTCOME_WON, TEAM_A},
        {"mode.teams = {'R', 'B'} function mode.on_tick() game.scores.B = game.scores.B + 1 end",
         OUTCOME_WON, TEAM_B},
        {"mode.rules.time_limit = 0.2 function mode.on_time_up() game.lose() end", OUTCOME_LOST, 0},
        {"function mode.on_tick() assert(game.time < 0.2) end", OUTCOME_ENDED, 0}};
    for (int i = 0; i < COUNT_OF(rows); i++) {
        duel duel = open_duel(rows[i].script);
        arena_run(duel.world, 30);
        assert_int_equal(duel.world->match.phase, PHASE_RESULTS);
        assert_int_equal(duel.world->match.outcome.kind, rows[i].kind);
        assert_int_equal(duel.world->match.outcome.team, rows[i].team);
        script_world_close(duel.world);
    }
}

TEST(a_hook_that_answers_a_question_may_not_change_the_world) {
    assert_contains(script_world_failure("function mode.spawn_point(p) p:kill() end", 2).text,
                    "mode.spawn_point may look at the world");
}

TEST(no_call_from_any_hook_harms_the_world) {
    int calls = 0;
    for (uint64_t seed = 0; seed < 60; seed++) {
        uint8_t choices[512];
        rng rng = {seed};
        for (int i = 0; i < COUNT_OF(choices); i++)
            choices[i] = (uint8_t)rng_next(&rng);
        calls += script_world_play_monkey((bytes){choices, sizeof choices});
    }
    assert_true(calls > 2000);
}

TEST(bots_play_each_shipped_script_to_a_win_in_a_few_minutes) {
    const char *const names[] = {"infection", "maze", "football"};
    for (int i = 0; i < COUNT_OF(names); i++) {
        problem why = {""};
        const mode *mode = catalogue_open(names[i], "", &why);
        tilemap map;
        assert_true(mode && mode_load_map(mode, &(map_source){.name = mode->map}, &map, &why));
        terrain *terrain = terrain_create(&map);
        bot_round_result result =
            bot_round_play(&(bot_round_def){terrain, mode, mode->bots + 1, .seed = 1});
        assert_int_equal(result.outcome.kind, OUTCOME_WON);
        assert_between(result.ticks, 90 * TICK_HZ, 359 * TICK_HZ);
        assert_true(result.causes[CAUSE_DRAIN] + result.changes[PIECE_TAKEN] >= 8);
        assert_int_equal(result.causes[CAUSE_BLASTER], 0);
        terrain_destroy(terrain);
        mode_release(mode);
    }
}

TEST(a_script_says_five_lines_a_second_after_a_burst) {
    world *world =
        script_world_open("function mode.on_tick() game.say('hi') end", 1, &(problem){""});
    for (int tick = 0; tick < 4 * TICK_HZ; tick++)
        world_step(world);
    assert_in_range(world->messages.count, 30 + 4 * 5 - 1, 30 + 4 * 5 + 1);
    script_world_close(world);
}

static world *open_shipped(const char *name, int players) {
    problem why = {""};
    const mode *mode = catalogue_open(name, "", &why);
    world *world = script_world_open(mode_source(mode), players, &why);
    assert_non_null(world);
    mode_release(mode);
    return world;
}

static entity *first_of_team(world *world, int32_t team) {
    int i = 0;
    while (world_player(world, i)->team != team)
        i++;
    return world_player(world, i);
}

static void leave(world *world, const entity *player) {
    world_change_apply(world, &(world_change){CHANGE_LEAVE, .subject = player->id});
}

TEST(an_outbreak_goes_on_when_the_infected_leave) {
    world *world = open_shipped("infection", 3);
    arena_run(world, 4 * TICK_HZ);
    leave(world, first_of_team(world, TEAM_B));
    assert_int_equal(world->team_sizes[TEAM_B], 0);
    arena_run(world, TICK_HZ);
    assert_int_equal(world->team_sizes[TEAM_B], 1);
    script_world_close(world);
}

TEST(a_hunter_is_paid_for_one_who_leaves_just_ahead_of_it) {
    for (int gap = 2; gap <= 20; gap += 18) {
        world *world = open_shipped("infection", 3);
        arena_run(world, 4 * TICK_HZ);
        entity *hunter = first_of_team(world, TEAM_B), *prey = first_of_team(world, TEAM_A);
        world_change_apply(world, &(world_change){CHANGE_TELEPORT, .subject = hunter->id,
                                                  .place = cell_centre((cell){5, 5})});
        world_change_apply(world, &(world_change){CHANGE_TELEPORT, .subject = prey->id,
                                                  .place = cell_centre((cell){5 + gap, 5})});
        arena_run(world, 1);
        leave(world, prey);
        assert_int_equal(hunter->character.score, gap == 2 ? 5 : 0);
        script_world_close(world);
    }
}

TEST(nobody_scores_for_holding_out_alone) {
    world *world = open_shipped("infection", 2);
    arena_run(world, 4 * TICK_HZ);
    leave(world, first_of_team(world, TEAM_B));
    int32_t score = world_player(world, 0)->character.score;
    arena_run(world, 70 * TICK_HZ);
    assert_int_equal(world_player(world, 0)->character.score, score);
    script_world_close(world);
}

TEST(the_players_of_the_side_that_conceded_take_turns_to_kick_off) {
    static const char goals[] =
        "mode.map = nil local start = mode.on_start function mode.on_start() start()\n"
        "  state.nets = {Home = game.add('goal', {38, 12}), Away = game.add('goal', {2, 12})}\n"
        "  state.takers = ''\n"
        "  for i, scorer in ipairs({'Home', 'Away', 'Home', 'Home'}) do\n"
        "    game.after(6 * i, function() state.ball:move_to(state.nets[scorer]) end)\n"
        "    game.after(6 * i + 5, function()\n"
        "      state.takers = state.takers .. ' ' .. state.ball.carrier.name end)\n"
        "  end\n"
        "  game.after(30, function() error('takers' .. state.takers) end)\n"
        "end";
    const mode *football = catalogue_open("football", "", &(problem){""});
    char source[16384];
    text_format(source, sizeof source, "%s%s", mode_source(football), goals);
    world *world = script_world_open(source, 4, &(problem){""});
    arena_run(world, 31 * TICK_HZ);
    assert_contains(world->fault, "takers p2 p1 p4 p2"); /* The even ones play for Away. */
    script_world_close(world);
    mode_release(football);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_fight_is_told_hook_by_hook_and_damage_is_the_scripts_to_decide),
        cmocka_unit_test(an_action_can_be_answered_and_refused),
        cmocka_unit_test(what_is_forbidden_cannot_be_done_even_after_a_death),
        cmocka_unit_test(a_rule_for_one_player_holds_for_that_one_alone),
        cmocka_unit_test(a_door_is_solid_until_it_is_opened_and_walls_nobody_in),
        cmocka_unit_test(an_item_is_pushed_taken_and_thrown_with_the_trigger_by_the_unarmed),
        cmocka_unit_test(an_npc_does_as_it_is_told_and_an_enemy_dies_as_a_thing),
        cmocka_unit_test(one_who_has_left_is_forgotten_and_harmless_to_use),
        cmocka_unit_test(a_counter_is_one_piece_for_each_label_and_audience),
        cmocka_unit_test(a_round_ends_as_the_script_says_or_by_its_scores_or_when_it_fails),
        cmocka_unit_test(a_hook_that_answers_a_question_may_not_change_the_world),
        cmocka_unit_test(no_call_from_any_hook_harms_the_world),
        cmocka_unit_test(bots_play_each_shipped_script_to_a_win_in_a_few_minutes),
        cmocka_unit_test(a_script_says_five_lines_a_second_after_a_burst),
        cmocka_unit_test(an_outbreak_goes_on_when_the_infected_leave),
        cmocka_unit_test(a_hunter_is_paid_for_one_who_leaves_just_ahead_of_it),
        cmocka_unit_test(nobody_scores_for_holding_out_alone),
        cmocka_unit_test(the_players_of_the_side_that_conceded_take_turns_to_kick_off),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
