/* The lines that an --exec program writes. */
#include <string.h>

#include "client/bot/command_json.h"
#include "tests/support/check.h"

static const tilemap map = {.width = 20, .height = 10};
static problem why;

static bool apply(bot_input *result, const char *line) {
    return command_json_apply(result, line, strlen(line), &map, &why);
}

static bot_input after(const char *first, const char *second) {
    bot_input result = {0};
    assert_true(apply(&result, first) && apply(&result, second));
    return result;
}

TEST(commands_combine_in_one_object) {
    bot_input result = after("{}", "{\"goto\":[12.5,3.9],\"aim\":[8,-2.5],\"fire\":true,\"dash\":"
                                   "true,\"swing\":true,\"say\":\"hi\",\"team_only\":true,"
                                   "\"autofire\":true,\"charge\":true}\r");
    assert_int_equal(result.controls.order, ORDER_GOTO);
    assert_true(cell_equal(result.controls.goal, (cell){12, 3}));
    assert_true(vec2_equal(result.aim_point, (vec2){FIXED(8), -FIXED(2.5)}));
    assert_int_equal(result.controls.buttons, BUTTONS_ALL);
    assert_string_equal(result.say, "hi");
    assert_true(result.team_only);
}

TEST(a_ping_or_an_emote_happens_once_and_a_ping_may_name_its_target) {
    bot_input result = after("{}", "{\"ping\":[4.5,2],\"target\":9}");
    assert_true(result.calls && result.callout.target == 9 && result.controls.order == ORDER_NONE);
    assert_true(vec2_equal(result.callout.place, (vec2){FIXED(4.5), FIXED(2)}));
    assert_int_equal(after("{}", "{\"ping\":\"help\"}").callout.kind, CALLOUT_HELP);
    assert_int_equal(after("{}", "{\"emote\":\"gg\"}").callout.kind, CALLOUT_GG);
    assert_false(after("{\"emote\":\"gg\"}", "{}").calls);
    static const char *const refused[] = {
        "{\"ping\":[40,2]}", "{\"ping\":\"gg\"}", "{\"emote\":\"enemy\"}",
        "{\"emote\":\"gg\",\"ping\":[1,1]}", "{\"emote\":\"gg\",\"target\":9}"};
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(apply(&result, refused[i]));
}

TEST(move_aim_fire_and_swing_hold_and_the_rest_happen_once) {
    bot_input result = after(
        "{\"move\":[1,0],\"aim\":[1,1],\"fire\":true,\"swing\":true,\"dash\":true,\"say\":\"hi\"}",
        "{}");
    assert_int_equal(result.controls.move.x, MOVE_FULL);
    assert_true(result.aiming);
    assert_int_equal(result.controls.buttons, BUTTON_FIRE | BUTTON_SWING);
    assert_string_equal(result.say, "");
    assert_int_equal(after("{\"stop\":true}", "{}").controls.order, ORDER_NONE);
    assert_int_equal(after("{\"fire\":true}", "{\"fire\":false}").controls.buttons, 0);
}

TEST(a_chassis_and_the_other_triggers_hold) {
    input held =
        after("{\"chassis\":\"lancer\",\"autofire\":true,\"charge\":true}", "{\"charge\":false}")
            .controls;
    assert_int_equal(held.chassis, CHASSIS_LANCER + 1);
    assert_int_equal(held.buttons, BUTTON_AUTOFIRE);
}

TEST(an_order_clears_a_held_move) {
    const char *orders[] = {"{\"goto\":[1,1]}", "{\"stop\":true}",
                            "{\"target\":9,\"action\":\"drain\"}",
                            "{\"goto\":[1,1],\"move\":[0,1]}"};
    for (int i = 0; i < COUNT_OF(orders); i++)
        assert_true(vec2_is_zero(after("{\"move\":[1,1]}", orders[i]).controls.move));
    assert_int_equal(after("{\"move\":[1,1]}", "{\"stop\":false}").controls.move.y, MOVE_FULL);
}

TEST(a_long_move_keeps_its_direction_and_a_short_one_is_slow) {
    assert_true(
        vec2_equal(after("{}", "{\"move\":[-30,15]}").controls.move, (vec2){-MOVE_FULL, 64}));
    assert_true(vec2_equal(after("{}", "{\"move\":[0,0.25]}").controls.move, (vec2){0, 32}));
}

TEST(a_bad_line_says_what_is_wrong_and_changes_nothing) {
    const struct {
        const char *line, *message;
    } cases[] = {
        {"hello", "column 1: this is not JSON"},
        {"{\"fire\":false} x", "column 16: this is not JSON"},
        {"[1]", "expected an object"},
        {"{\"fire\":false,\"jump\":true}", "unknown command: 'jump' is not one of: move, goto"},
        {"{\"fire\":false,\"fire\":false}", "fire: it is given twice"},
        {"{\"fire\":0}", "fire: expected true or false"},
        {"{\"chassis\":\"tank\"}", "chassis: 'tank' is not one of: ranger, bulwark"},
        {"{\"chassis\":2}", "chassis: expected a name"},
        {"{\"stop\":1}", "stop: expected true or false"},
        {"{\"move\":[1]}", "move: expected [x, y]"},
        {"{\"move\":{\"x\":1,\"y\":0}}", "move: expected [x, y]"},
        {"{\"move\":[\"1\",0]}", "move: expected [x, y]"},
        {"{\"aim\":[1e999,0]}", "aim: expected [x, y]"},
        {"{\"goto\":[20,3]}", "goto: [20, 3] is off the map, which is 20 by 10 cells"},
        {"{\"goto\":[-0.5,3]}", "off the map"},
        {"{\"goto\":[1,1],\"stop\":true}", "only one of goto, action and stop"},
        {"{\"action\":\"hug\",\"target\":1}", "action: 'hug' is not one of: follow, stun"},
        {"{\"action\":1,\"target\":1}", "action: expected a name"},
        {"{\"action\":\"stun\"}", "action and target go together"},
        {"{\"target\":3}", "action and target go together"},
        {"{\"action\":\"stun\",\"target\":1.5}", "target: expected a character's id"},
        {"{\"action\":\"stun\",\"target\":4e9}", "target: expected a character's id"},
        {"{\"path\":[1,10]}", "path: [1, 10] is off the map"},
        {"{\"path\":[1,1],\"from\":null}", "from: expected [x, y]"},
        {"{\"from\":[1,1]}", "from goes with path"},
        {"{\"say\":7}", "say: expected a string of at most 159 bytes"},
    };
    bot_input result = after("{}", "{\"move\":[1,0],\"fire\":true}");
    input before = result.controls;
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(apply(&result, cases[i].line));
        assert_contains(why.text, cases[i].message);
        assert_memory_equal(&result.controls, &before, sizeof before);
    }
    assert_false(command_json_apply(&result, "{}\0{}", 5, &map, &why));
    assert_contains(why.text, "column 3");
}

TEST(a_throw_happens_once) {
    assert_true(after("{}", "{\"throw\":true}").throws);
    assert_false(after("{\"throw\":true}", "{}").throws);
}

static bool is_command(const char *line) {
    return command_json_recognise(line, strlen(line));
}

TEST(a_line_that_is_printed_back_is_no_command) {
    assert_true(is_command("{}") && is_command("{\"move\":7,\"map\":1}"));
    assert_false(is_command("{\"type\":\"welcome\",\"chassis\":{}}"));
    assert_false(is_command("{\"type\":\"path\",\"from\":[1,1]}"));
    assert_false(is_command("{\"type\":\"action\",\"action\":\"stun\"}"));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(commands_combine_in_one_object),
        cmocka_unit_test(a_ping_or_an_emote_happens_once_and_a_ping_may_name_its_target),
        cmocka_unit_test(move_aim_fire_and_swing_hold_and_the_rest_happen_once),
        cmocka_unit_test(a_chassis_and_the_other_triggers_hold),
        cmocka_unit_test(an_order_clears_a_held_move),
        cmocka_unit_test(a_long_move_keeps_its_direction_and_a_short_one_is_slow),
        cmocka_unit_test(a_bad_line_says_what_is_wrong_and_changes_nothing),
        cmocka_unit_test(a_throw_happens_once),
        cmocka_unit_test(a_line_that_is_printed_back_is_no_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
