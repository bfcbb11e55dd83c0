/* From keys to the input that steers a character, and to a spectator's camera. */
#include "server/game/mode.h"
#include "tests/support/check.h"

#include "client/ui/input/player_controls.h"
#include "tests/support/terrains.h"

enum { ME = 1, RIVAL = 2, OTHER = 3 };
#define K(name) SDL_SCANCODE_##name

static struct {
    terrain *terrain;
    scene scene;
    bindings bindings;
    key_listeners listeners;
    player_controls controls;
    char heard[32];
} rig;

static void note(void *context, const key_event *event) {
    (void)context;
    rig.heard[strlen(rig.heard)] = "DHU"[event->edge];
}

static void add_character(entity_id id, point at) {
    LIST_PUSH(rig.scene.entities,
              (scene_entity){.state.id = id, .position = at, .own = id == ME, .hostile = id != ME});
}

static int set_up(void **state) {
    (void)state;
    memset(&rig, 0, sizeof rig);
    rig.terrain = terrain_from_rows("..........#.\n"
                                    "..........#.\n"
                                    "..........#.\n");
    rig.scene = (scene){.match = 1, .terrain = rig.terrain, .mode = &modes[MODE_DEATHMATCH]->info};
    add_character(ME, (point){1.5F, 1.5F});
    add_character(RIVAL, (point){5.5F, 1.5F});
    add_character(OTHER, (point){8.5F, 2.5F});
    rig.scene.own = &rig.scene.entities.items[0];
    rig.scene.head.own.pose.position = point_to_vec2(rig.scene.own->position);
    rig.bindings = bindings_default(PRESET_MODERN);
    rig.controls = player_controls_create(&rig.scene);
    key_listeners_add(&rig.listeners, player_controls_on_key, &rig.controls);
    key_listeners_add(&rig.listeners, note, NULL);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    free(rig.scene.entities.items);
    terrain_destroy(rig.terrain);
    return 0;
}

static void press(key which) {
    key_listeners_press(&rig.listeners, &rig.bindings, which);
}

static void tap(key which) {
    press(which);
    key_listeners_release(&rig.listeners, which);
}

static void point_at(float x, float y) {
    player_controls_point(&rig.controls, &(devices){0}, (point){x, y});
}

static input next_tick(void) {
    input controls = player_controls_take_input(&rig.controls);
    player_controls_ticked(&rig.controls);
    return controls;
}

TEST(a_command_with_two_keys_goes_down_once_is_held_and_comes_up_once) {
    press(K(W));
    press(K(UP));
    key_listeners_hold(&rig.listeners);
    key_listeners_release(&rig.listeners, K(W));
    key_listeners_hold(&rig.listeners);
    key_listeners_release(&rig.listeners, K(UP));
    key_listeners_hold(&rig.listeners);
    assert_string_equal(rig.heard, "DHHU");
}

TEST(a_key_rebound_while_it_is_down_does_not_stick) {
    press(K(D));
    bindings_assign(&rig.bindings, COMMAND_DASH, 0, K(D));
    key_listeners_release(&rig.listeners, K(D));
    next_tick();
    assert_true(vec2_is_zero(next_tick().move));
    assert_int_equal(rig.bindings.keys[COMMAND_RIGHT][0], K(SPACE));
}

TEST(no_key_does_two_things_in_either_preset) {
    for (preset layout = 0; layout < PRESET_COUNT; layout++) {
        bindings bindings = bindings_default(layout);
        for (key each = 0; each < KEY_COUNT; each++) {
            int uses = 0;
            for (command command = 0; command < COMMAND_COUNT; command++)
                uses += bindings_match(&bindings, command, each);
            assert_in_range(uses, 0, 1);
        }
    }
}

TEST(a_tap_between_two_ticks_walks_for_one) {
    tap(K(A));
    tap(K(SPACE));
    input first = next_tick(), second = next_tick();
    assert_int_equal(first.move.x, -MOVE_FULL);
    assert_int_equal(first.buttons, BUTTON_DASH);
    assert_int_equal(second.move.x, 0);
    assert_int_equal(second.buttons, 0);
}

TEST(each_action_is_armed_by_its_key_and_given_by_a_click) {
    const key keys[PRESET_COUNT][ACTION_COUNT] = {{K(1), K(2), K(3), K(4), K(5)},
                                                  {K(F), K(T), K(S), K(K), K(D)}};
    point_at(5.9F, 1.2F);
    for (preset layout = 0; layout < PRESET_COUNT; layout++) {
        rig.bindings = bindings_default(layout);
        for (int action = 0; action < ACTION_COUNT; action++) {
            tap(keys[layout][action]);
            assert_int_equal(next_tick().order, ORDER_NONE);
            player_controls_pick(&rig.controls);
            input given = next_tick();
            assert_int_equal(given.order, ORDER_ACTION);
            assert_int_equal(given.action, action);
            assert_int_equal(given.target, RIVAL);
        }
    }
}

TEST(an_actions_key_pressed_twice_takes_the_one_pointed_at_or_else_the_nearest) {
    const struct {
        point pointer;
        entity_id target;
    } cases[] = {{{8.5F, 2.5F}, OTHER}, {{-9, 0}, RIVAL}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        point_at(cases[i].pointer.x, cases[i].pointer.y);
        tap(K(2));
        tap(K(2));
        assert_int_equal(next_tick().target, cases[i].target);
        assert_false(rig.controls.armed);
    }
}

TEST(an_order_is_not_cancelled_by_the_walk_that_is_still_held) {
    press(K(D));
    point_at(3.2F, 0.7F);
    tap(KEY_MOUSE_RIGHT);
    input given = next_tick();
    assert_int_equal(given.order, ORDER_GOTO);
    assert_true(cell_equal(given.goal, (cell){3, 0}));
    assert_true(vec2_is_zero(given.move) && vec2_is_zero(next_tick().move));
}

static void assert_refused(refusal reason) {
    assert_true(rig.controls.refused && !rig.controls.armed);
    assert_int_equal(rig.controls.refusal, reason);
    assert_int_equal(next_tick().order, ORDER_NONE);
    rig.controls.refused = false;
}

TEST(a_hopeless_order_is_refused_and_not_sent) {
    const point unreachable[] = {{10.5F, 1}, {11.5F, 1}, {-3, -40}};
    for (int i = 0; i < COUNT_OF(unreachable); i++) {
        point_at(unreachable[i].x, unreachable[i].y);
        tap(KEY_MOUSE_RIGHT);
        assert_refused(REFUSAL_NO_ROUTE);
    }
    rig.scene.entities.items[1].state.status = STATUS_DEAD;
    const point nobody[] = {{1.5F, 1.5F}, {3.5F, 1.5F}, {5.5F, 1.5F}};
    for (int i = 0; i < COUNT_OF(nobody); i++) {
        point_at(nobody[i].x, nobody[i].y);
        tap(K(2));
        player_controls_pick(&rig.controls);
        assert_refused(REFUSAL_NO_TARGET);
    }
    rig.scene.head.own.cooldowns[ACTION_KILL] = 5;
    tap(K(4));
    assert_refused(REFUSAL_COOLDOWN);
}

TEST(a_gamepad_acts_on_whoever_it_aims_at) {
    player_controls_point(&rig.controls, &(devices){.on_pad = true, .aim = {1, 0}}, (point){0});
    tap(KEY_PAD_X);
    assert_int_equal(next_tick().target, RIVAL);
    player_controls_point(&rig.controls, &(devices){.on_pad = true, .aim = {-1, 0}}, (point){0});
    tap(KEY_PAD_X);
    assert_refused(REFUSAL_NO_TARGET);
}

#define RIGGED(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        RIGGED(a_command_with_two_keys_goes_down_once_is_held_and_comes_up_once),
        RIGGED(a_key_rebound_while_it_is_down_does_not_stick),
        RIGGED(no_key_does_two_things_in_either_preset),
        RIGGED(a_tap_between_two_ticks_walks_for_one),
        RIGGED(each_action_is_armed_by_its_key_and_given_by_a_click),
        RIGGED(an_actions_key_pressed_twice_takes_the_one_pointed_at_or_else_the_nearest),
        RIGGED(an_order_is_not_cancelled_by_the_walk_that_is_still_held),
        RIGGED(a_hopeless_order_is_refused_and_not_sent),
        RIGGED(a_gamepad_acts_on_whoever_it_aims_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
