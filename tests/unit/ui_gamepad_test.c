/* The whole program, with its own server, played from SDL's virtual gamepad. */
#include "client/local/local_modes.h"
#include "tests/support/running_app.h"

static SDL_Joystick *pad;

static void tap(SDL_GameControllerButton which) {
    for (int down = 1; down >= 0; down--) {
        SDL_JoystickSetVirtualButton(pad, which, (Uint8)down);
        run_frame();
    }
}

static void tilt(SDL_GameControllerAxis axis, float amount) {
    SDL_JoystickSetVirtualAxis(pad, axis, (Sint16)(amount * SDL_JOYSTICK_AXIS_MAX));
    run_frame();
}

static void choose(const char *label) {
    RUN_UNTIL(strcmp(test_app.menu.form.rows[test_app.menu.form.focus].label, label) == 0 ||
              (tap(SDL_CONTROLLER_BUTTON_DPAD_DOWN), false));
    tap(SDL_CONTROLLER_BUTTON_A);
}

static int set_up(void **state) {
    scratch_enter(state);
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    start_test_app(320, 180);
    pad = SDL_JoystickOpen(SDL_JoystickAttachVirtual(
        SDL_JOYSTICK_TYPE_GAMECONTROLLER, SDL_CONTROLLER_AXIS_MAX, SDL_CONTROLLER_BUTTON_MAX, 0));
    assert_non_null(pad);
    run_frame();
    tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, -1); /* A trigger rests at the end of its axis. */
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, -1);
    return 0;
}

static int tear_down(void **state) {
    SDL_JoystickClose(pad);
    app_stop(&test_app);
    frontend_close(&test_app.frontend);
    return scratch_leave(state);
}

TEST(the_stick_and_buttons_work_the_menus_over_a_live_match) {
    RUN_UNTIL(test_app.session.playing && test_app.session.scene.entities.count > 0);
    tilt(SDL_CONTROLLER_AXIS_LEFTY, 1);
    tilt(SDL_CONTROLLER_AXIS_LEFTY, 0);
    assert_int_equal(test_app.menu.form.focus, 1);
    choose("Settings");
    choose("Screen shake");
    tap(SDL_CONTROLLER_BUTTON_B);
    assert_int_equal(menu_page(&test_app.menu), PAGE_TITLE);

    settings_file saved;
    settings_file_load(&saved, "settings.ini");
    assert_false(saved.stored.shake);
}

TEST(it_hosts_a_match_then_walks_aims_charges_and_dashes) {
    const own_state *own = &test_app.session.scene.head.own;
    choose("Host");
    while (strcmp(local_mode_names()[test_app.menu.hosted.mode], "sandbox") != 0)
        tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    choose("Start");
    RUN_UNTIL(test_app.session.playing && test_app.session.scene.own);
    assert_string_equal(test_app.session.scene.mode->name, "lobby");

    cell beside = cell_at(own->pose.position);
    beside.x++;
    float way = tilemap_is_wall(&test_app.session.scene.terrain->map, beside) ? -1 : 1;
    fixed start = own->pose.position.x;
    tilt(SDL_CONTROLLER_AXIS_LEFTX, way);
    RUN_UNTIL((float)(own->pose.position.x - start) * way > 0);
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 0);
    tilt(SDL_CONTROLLER_AXIS_RIGHTY, 1);
    RUN_UNTIL(own->pose.heading == ANGLE_QUARTER);
    tilt(SDL_CONTROLLER_AXIS_TRIGGERRIGHT, 1);
    RUN_UNTIL(own->body.weapon.shots >= 3);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 1);
    RUN_UNTIL(own->body.weapon.charge > 10);
    SDL_JoystickSetVirtualButton(pad, SDL_CONTROLLER_BUTTON_RIGHTSHOULDER, 0);
    tilt(SDL_CONTROLLER_AXIS_TRIGGERLEFT, 1);
    RUN_UNTIL(own->body.dash_cooldown > 0);
}

TEST(the_picker_ignores_a_held_trigger_and_the_lobby_changes_the_chassis_at_once) {
    tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(menu_page(&test_app.menu), PAGE_CHASSIS);
    tap(SDL_CONTROLLER_BUTTON_DPAD_RIGHT);
    assert_int_equal(test_app.frontend.settings.chassis, CHASSIS_RANGER);
    tap(SDL_CONTROLLER_BUTTON_A);
    RUN_UNTIL(test_app.session.scene.head.own.body.chassis == CHASSIS_BULWARK);

    settings_file saved;
    settings_file_load(&saved, "settings.ini");
    assert_int_equal(saved.stored.chassis, CHASSIS_BULWARK);
}

TEST(start_pauses_and_resumes) {
    tap(SDL_CONTROLLER_BUTTON_START);
    RUN_UNTIL(net_client_get_status(test_app.session.client)->paused);
    tap(SDL_CONTROLLER_BUTTON_START);
    RUN_UNTIL(!net_client_get_status(test_app.session.client)->paused);
}

TEST(unplugging_lets_go_of_everything) {
    tilt(SDL_CONTROLLER_AXIS_LEFTX, 1);
    RUN_UNTIL(test_app.screen.controls.stick.x > 0);
    for (int i = 0; i < SDL_NumJoysticks(); i++)
        if (SDL_JoystickIsVirtual(i))
            SDL_JoystickDetachVirtual(i);
    RUN_UNTIL(test_app.screen.controls.stick.x == 0 &&
              !test_app.frontend.devices.pad_down[KEY_PAD_RIGHT_TRIGGER]);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        /* Each carries on from the one before. */
        cmocka_unit_test(the_stick_and_buttons_work_the_menus_over_a_live_match),
        cmocka_unit_test(it_hosts_a_match_then_walks_aims_charges_and_dashes),
        cmocka_unit_test(
            the_picker_ignores_a_held_trigger_and_the_lobby_changes_the_chassis_at_once),
        cmocka_unit_test(start_pauses_and_resumes),
        cmocka_unit_test(unplugging_lets_go_of_everything),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
