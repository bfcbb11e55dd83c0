/* From keys to the input that steers a character, and to a spectator's camera. */
#include "server/game/mode.h"
#include "tests/support/check.h"

#include "client/ui/input/player_controls.h"
#include "tests/support/terrains.h"

enum { ME = 1, RIVAL = 2, OTHER = 3 };
#define K(name) SDL_SCANCODE_##name

static struct {
    terrain *terrain;
    rules rules;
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
    rig.rules = rules_default();
    rig.rules.slow_reach = 5 * FIXED_ONE;
    rig.scene.rules = &rig.rules;
    rig.scene.head.own.standing.id = ME;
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

static void use_preset(preset layout) {
    rig.bindings = bindings_default(layout);
    rig.controls.preset = layout;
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

TEST(the_modern_trigger_keeps_firing_and_the_classic_one_charges) {
    const struct {
        preset layout;
        key held;
        int32_t buttons;
    } cases[] = {{PRESET_MODERN, KEY_MOUSE_LEFT, BUTTON_AUTOFIRE},
                 {PRESET_MODERN, KEY_MOUSE_RIGHT, BUTTON_CHARGE},
                 {PRESET_CLASSIC, K(LCTRL), BUTTON_FIRE},
                 {PRESET_CLASSIC, KEY_MOUSE_RIGHT, 0},
                 {PRESET_CLASSIC, KEY_PAD_RIGHT_TRIGGER, BUTTON_AUTOFIRE},
                 {PRESET_CLASSIC, KEY_PAD_RIGHT_BUMPER, BUTTON_CHARGE}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        use_preset(cases[i].layout);
        press(cases[i].held);
        next_tick();
        assert_int_equal(next_tick().buttons, cases[i].buttons);
        key_listeners_release_all(&rig.listeners);
        assert_int_equal(next_tick().buttons, 0);
    }
}

TEST(the_range_is_the_pointers_or_grows_with_the_push_of_a_stick) {
    point_at(4.5F, 5.5F);
    assert_int_equal(next_tick().range * RANGE_STEP, 5 * FIXED_ONE);
    rig.scene.head.own.body.chassis = CHASSIS_SAPPER;
    int32_t last = 0;
    for (int push = 1; push <= 4; push++) {
        player_controls_point(&rig.controls,
                              &(devices){.on_pad = true, .aim = {(float)push / 4, 0}}, (point){0});
        assert_true(next_tick().range > last);
        last = next_tick().range;
    }
    assert_int_equal(last,
                     input_range(gun_range(&chassis_defs[CHASSIS_SAPPER]->plain, &rig.rules)));
}

TEST(a_classic_action_is_armed_by_its_key_and_given_by_a_click) {
    const key keys[ACTION_COUNT] = {K(F), K(T), K(S), K(K), K(D)};
    use_preset(PRESET_CLASSIC);
    point_at(5.9F, 1.2F);
    for (int action = 0; action < ACTION_COUNT; action++) {
        tap(keys[action]);
        assert_int_equal(next_tick().order, ORDER_NONE);
        player_controls_pick(&rig.controls);
        input given = next_tick();
        assert_int_equal(given.order, ORDER_ACTION);
        assert_int_equal(given.action, action);
        assert_int_equal(given.target, RIVAL);
    }
}

TEST(one_press_casts_at_whoever_is_nearest_the_pointer_and_attacks_no_ally) {
    point_at(9.5F, 0.5F);
    for (int ally = 0; ally <= 1; ally++) {
        rig.scene.entities.items[2].hostile = !ally;
        for (int action = 0; action < ACTION_COUNT; action++) {
            tap(K(1) + action);
            input given = next_tick();
            assert_int_equal(given.order, ORDER_ACTION);
            assert_int_equal(given.action, action);
            assert_int_equal(given.target, ally && action != ACTION_FOLLOW ? RIVAL : OTHER);
        }
    }
}

TEST(a_cast_within_reach_leaves_the_walk_alone) {
    press(K(S));
    point_at(5.5F, 1.5F);
    tap(K(3));
    assert_int_equal(next_tick().target, RIVAL);
    assert_int_equal(next_tick().move.y, MOVE_FULL);
}

TEST(a_chase_sets_the_walk_aside_until_it_ends_or_a_key_is_pressed_anew) {
    press(K(S));
    point_at(8.5F, 2.5F);
    tap(K(3));
    const entity_id chased[] = {0, OTHER, OTHER, 0};
    for (int i = 0; i < COUNT_OF(chased); i++) {
        assert_true(vec2_is_zero(next_tick().move));
        rig.scene.head.own.target = chased[i];
        player_controls_watch_chase(&rig.controls);
    }
    assert_int_equal(next_tick().move.y, MOVE_FULL);

    tap(K(2));
    assert_true(vec2_is_zero(next_tick().move));
    press(K(D));
    assert_true(vec2_equal(next_tick().move, (vec2){MOVE_FULL, MOVE_FULL}));

    tap(K(2));
    key_listeners_release_all(&rig.listeners);
    rig.scene.events = &(event){EVENT_REFUSED, .actor = ME};
    rig.scene.event_count = 1;
    player_controls_watch_chase(&rig.controls);
    assert_true(vec2_is_zero(next_tick().move));
}

TEST(an_actions_key_pressed_twice_takes_the_one_pointed_at_or_else_the_nearest) {
    const struct {
        point pointer;
        entity_id target;
    } cases[] = {{{8.5F, 2.5F}, OTHER}, {{-9, 0}, RIVAL}};
    use_preset(PRESET_CLASSIC);
    for (int i = 0; i < COUNT_OF(cases); i++) {
        point_at(cases[i].pointer.x, cases[i].pointer.y);
        tap(K(T));
        tap(K(T));
        assert_int_equal(next_tick().target, cases[i].target);
        assert_false(rig.controls.armed);
    }
}

TEST(an_order_is_not_cancelled_by_the_walk_that_is_still_held) {
    press(K(D));
    point_at(3.2F, 0.7F);
    tap(KEY_MOUSE_MIDDLE);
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
        tap(K(G));
        assert_refused(REFUSAL_NO_ROUTE);
    }
    rig.scene.entities.items[1].state.status = STATUS_DEAD;
    const point nobody[] = {{1.5F, 1.5F}, {3.5F, 1.5F}, {5.5F, 1.5F}};
    for (int i = 0; i < COUNT_OF(nobody); i++) {
        point_at(nobody[i].x, nobody[i].y);
        player_controls_arm(&rig.controls, ACTION_STUN);
        player_controls_pick(&rig.controls);
        assert_refused(REFUSAL_NO_TARGET);
    }
    point_at(1.5F, 1.5F);
    tap(K(2));
    assert_refused(REFUSAL_NO_TARGET);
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
        RIGGED(the_modern_trigger_keeps_firing_and_the_classic_one_charges),
        RIGGED(the_range_is_the_pointers_or_grows_with_the_push_of_a_stick),
        RIGGED(a_classic_action_is_armed_by_its_key_and_given_by_a_click),
        RIGGED(one_press_casts_at_whoever_is_nearest_the_pointer_and_attacks_no_ally),
        RIGGED(a_cast_within_reach_leaves_the_walk_alone),
        RIGGED(a_chase_sets_the_walk_aside_until_it_ends_or_a_key_is_pressed_anew),
        RIGGED(an_actions_key_pressed_twice_takes_the_one_pointed_at_or_else_the_nearest),
        RIGGED(an_order_is_not_cancelled_by_the_walk_that_is_still_held),
        RIGGED(a_hopeless_order_is_refused_and_not_sent),
        RIGGED(a_gamepad_acts_on_whoever_it_aims_at),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
