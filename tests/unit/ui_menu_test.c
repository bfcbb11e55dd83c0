/* The menus, worked by keys and the mouse with nothing drawn. */
#include "server/game/mode.h"
#include "tests/support/check.h"

#include "client/desktop/desktop.h"
#include "client/local/local_modes.h"
#include "client/local/local_settings.h"
#include "client/ui/gui/ui_text.h"
#include "client/ui/menu/menu.h"
#include "client/ui/menu/pages.h"
#include "common/base/rng.h"

#define K(name) SDL_SCANCODE_##name

static settings test_settings;
static profile_store test_profile;
static menu test_menu;
static const net_key test_key = {{7, 7}};

static int set_up(void **state) {
    (void)state;
    test_settings = settings_default();
    SDL_strlcpy(test_settings.name, "Ada", NAME_SIZE);
    test_profile = (profile_store){0};
    menu_create(&test_menu, &desktop_platform, &test_settings, &test_profile);
    menu_open(&test_menu, PAGE_TITLE);
    return 0;
}

static int tear_down(void **state) {
    (void)state;
    menu_destroy(&test_menu);
    return 0;
}

static form_result press(key which) {
    return menu_press(&test_menu, which, (point){0});
}

static void focus(const char *label) {
    for (int tries = 0; test_menu.form.unfocused ||
                        strcmp(test_menu.form.rows[test_menu.form.focus].label, label) != 0;
         tries++) {
        assert_true(tries < FORM_ROWS_MAX);
        press(K(DOWN));
    }
}

static form_result choose(const char *label) {
    focus(label);
    return press(K(RETURN));
}

static form_result retype(const char *text) {
    while (*test_menu.form.draft.text)
        press(K(BACKSPACE));
    text_field_type(&test_menu.form.draft, text);
    return press(K(RETURN));
}

TEST(play_now_is_a_solo_game_against_bots) {
    press(K(RETURN));
    assert_int_equal(test_menu.form.count, local_mode_count());
    press(K(RETURN));
    assert_ptr_equal(test_menu.destination.local_settings, local_first_match);
    test_profile.profile.chassis[0].metrics[METRIC_WINS] = 1;
    press(K(RETURN));
    assert_int_equal(test_menu.request, REQUEST_SESSION);
    assert_true(hosted_is_solo(&test_menu.destination.hosted));
    assert_string_equal(test_menu.destination.hosted.bots, "7");
}

TEST(child_server_suits_the_map_to_the_mode_and_checks_the_port) {
    choose("Host");
    for (int i = 0; i < MODE_WAVES; i++)
        press(K(RIGHT));
    choose("Open to");
    choose("Port");
    retype("70000");
    assert_int_equal(choose("Start"), FORM_DENIED);
    assert_contains(test_menu.error.text, "Port: '70000'");
    choose("Port");
    retype("7000");
    choose("Password");
    retype("open sesame");
    choose("Start");
    assert_string_equal(test_menu.destination.hosted.mode, "waves");
    assert_int_equal(test_menu.picker.mode, MODE_WAVES);
    assert_null(test_menu.destination.hosted.map);
    assert_string_equal(test_menu.destination.hosted.port, "7000");
    assert_true(test_menu.destination.hosted.web);
    assert_string_equal(test_menu.destination.hosted.password, "open sesame");
}

TEST(a_host_can_ask_for_a_crowd_and_name_a_map) {
    choose("Host");
    for (int i = 0; i < MODE_ROYALE; i++)
        press(K(RIGHT));
    choose("Map");
    choose("Bots");
    while (pages_bot_counts[test_menu.hosted.bots] != 999)
        press(K(RIGHT));
    choose("Start");
    assert_string_equal(test_menu.destination.hosted.mode, "royale");
    assert_string_equal(test_menu.destination.hosted.bots, "999");
    assert_string_equal(test_menu.destination.hosted.map, "beltway");
}

TEST(joining_takes_a_typed_address_or_a_recent_one) {
    settings_remember_server(&test_settings, "localhost:7001");
    choose("Join");
    choose("Address");
    assert_int_equal(retype("localhost:port"), FORM_DENIED);
    assert_int_equal(test_menu.request, REQUEST_NONE);
    choose("Address");
    retype("localhost");
    choose("Spectate");
    assert_string_equal(test_menu.destination.address, "localhost");
    assert_true(test_menu.destination.spectator);
    press(K(TAB));
    press(K(RETURN));
    assert_string_equal(test_menu.destination.address, "localhost:7001");
    assert_false(test_menu.destination.spectator);
}

TEST(a_typed_address_is_starred_once_and_a_click_takes_the_star_off) {
    settings_remember_server(&test_settings, "localhost");
    choose("Join");
    assert_int_equal(choose("Add to favourites"), FORM_DENIED);
    choose("Address");
    retype("LocalHost:7460");
    choose("Add to favourites");
    choose("Add to favourites");
    assert_string_equal(test_settings.favourites[0], "localhost");
    assert_string_equal(test_settings.favourites[1], "");
    server_browser_place(&test_menu.browser, (rect){0, 0, 800, 120}, 4);
    menu_press(&test_menu, KEY_MOUSE_LEFT, (point){10, 10});
    assert_false(settings_is_favourite(&test_settings, "localhost"));
    menu_press(&test_menu, KEY_MOUSE_RIGHT, (point){300, 10});
    assert_true(test_menu.destination.spectator);
}

TEST(a_favourite_keeps_its_key_until_another_is_typed) {
    problem first, second;
    problem_set(&first, "localhost#%s", key_to_text(&(net_key){{1}}).text);
    problem_set(&second, "localhost:7460#%s", key_to_text(&(net_key){{2}}).text);
    settings_set_favourite(&test_settings, first.text, true);
    settings_remember_server(&test_settings, "LocalHost");
    choose("Join");
    assert_int_equal(test_menu.browser.list.count, 1);
    press(K(RETURN));
    assert_string_equal(test_menu.destination.address, first.text);

    choose("Address");
    assert_int_equal(retype("localhost#0123"), FORM_DENIED);
    assert_contains(test_menu.error.text, "64 hexadecimal digits");
    choose("Address");
    retype(second.text);
    choose("Add to favourites");
    assert_string_equal(test_settings.favourites[0], second.text);
    assert_string_equal(test_settings.favourites[1], "");
    press(K(RETURN));
    assert_string_equal(test_menu.destination.address, second.text);
}

TEST(a_gamepad_works_the_list_and_another_version_is_refused) {
    settings_remember_server(&test_settings, "localhost:7001");
    settings_remember_server(&test_settings, "localhost:7002");
    choose("Join");
    test_menu.browser.list.entries[0].state = SERVER_ENTRY_ANSWERING;
    test_menu.browser.list.entries[0].status.protocol = UINT16_MAX;
    assert_int_equal(press(KEY_PAD_A), FORM_DENIED);
    assert_contains(test_menu.error.text, "newer version");
    press(KEY_STICK_DOWN);
    press(KEY_PAD_Y);
    assert_string_equal(test_settings.favourites[0], "localhost:7001");
    press(KEY_PAD_X);
    assert_string_equal(test_menu.destination.address, "localhost:7001");
    assert_true(test_menu.destination.spectator);
    assert_int_equal(press(KEY_PAD_B), FORM_BACK);
}

TEST(a_password_goes_only_to_the_server_that_asked) {
    menu_explain(&test_menu,
                 &(client_session){
                     .def = {.address = "localhost:7001", .spectator = true, .password = "wrong"},
                     .refusal = NET_CLIENT_WRONG_PASSWORD},
                 &test_key);
    assert_contains(test_menu.error.text, "not the password");
    text_field_type(&test_menu.form.draft, "sésame");
    press(K(RETURN));
    assert_int_equal(test_menu.request, REQUEST_SESSION);
    assert_string_equal(test_menu.destination.password, "sésame");
    assert_true(test_menu.destination.has_password_key);
    assert_memory_equal(&test_menu.destination.password_key, &test_menu.server_key,
                        sizeof(net_key));
    assert_int_equal(test_menu.server_key.bytes[1], 7);
    assert_string_equal(test_menu.destination.address, "localhost:7001");
    assert_true(test_menu.destination.spectator);

    press(K(ESCAPE));
    choose("Join");
    choose("Address");
    retype("localhost:7002");
    assert_string_equal(test_menu.destination.address, "localhost:7002");
    assert_string_equal(test_menu.destination.password, "");
}

TEST(a_changed_key_is_trusted_only_on_purpose_and_only_as_shown) {
    const client_session refused = {.def.address = "localhost", .refusal = NET_CLIENT_KEY_CHANGED};
    menu_explain(&test_menu, &refused, &test_key);
    press(K(RETURN));
    assert_int_equal(menu_page(&test_menu), PAGE_TITLE);
    assert_int_equal(test_menu.request, REQUEST_NONE);

    menu_explain(&test_menu, &refused, &test_key);
    choose("Trust the new key");
    assert_int_equal(test_menu.request, REQUEST_SESSION);
    assert_memory_equal(&test_menu.destination.approved_key, &test_key, sizeof(net_key));
    assert_false(test_menu.destination.accept_new_key);
}

TEST(a_name_changes_only_when_a_real_one_is_entered) {
    choose("Settings");
    choose("Name");
    assert_int_equal(retype(" "), FORM_DENIED);
    choose("Name");
    text_field_type(&test_menu.form.draft, "oops");
    press(K(ESCAPE));
    assert_string_equal(test_settings.name, "Ada");
    choose("Name");
    retype("Ада");
    assert_string_equal(test_settings.name, "Ада");
}

TEST(a_slider_follows_the_mouse_until_it_is_let_go) {
    choose("Settings");
    focus("Music");
    form_place(&test_menu.form, (rect){0, 0, 560, 600}, 40);
    rect track = form_control_area(&test_menu.form, test_menu.form.focus);
    menu_press(&test_menu, KEY_MOUSE_LEFT, rect_centre(track));
    assert_int_equal(test_settings.music_volume, 50);
    form_point(&test_menu.form, (point){9000, 0});
    form_release(&test_menu.form, KEY_MOUSE_LEFT);
    form_point(&test_menu.form, rect_centre(track));
    assert_int_equal(test_settings.music_volume, 100);
}

TEST(a_key_is_rebound_cleared_and_reset) {
    const key *dash = test_settings.keys[PRESET_MODERN].keys[COMMAND_DASH];
    choose("Settings");
    choose("Keys");
    choose("Dash");
    press(KEY_MOUSE_MIDDLE);
    choose("Dash");
    press(K(ESCAPE));
    assert_int_equal(dash[0], KEY_MOUSE_MIDDLE);
    choose("Dash");
    press(K(BACKSPACE));
    assert_int_equal(dash[0], KEY_NONE);
    choose("Reset to defaults");
    assert_int_equal(dash[0], K(SPACE));
}

TEST(whatever_is_pressed_the_focus_shows_and_escape_leads_back) {
    const key likely[] = {K(RETURN), K(DOWN),        K(UP),         K(LEFT),
                          K(ESCAPE), KEY_MOUSE_LEFT, KEY_WHEEL_DOWN};
    rng rng = {3};
    for (int i = 0; i < 20000; i++) {
        key which = i % 4 ? likely[rng_below(&rng, COUNT_OF(likely))] : rng_below(&rng, KEY_COUNT);
        menu_press(&test_menu, which,
                   (point){(float)rng_below(&rng, 600), (float)rng_below(&rng, 300)});
        form_release(&test_menu.form, which);
        if (test_menu.form.state == FORM_TYPING)
            text_field_type(&test_menu.form.draft, "é");
        form_place(&test_menu.form, (rect){0, 0, 560, 280}, 40);
        assert_true(
            rect_contains(test_menu.form.area,
                          rect_centre(form_row_area(&test_menu.form, test_menu.form.focus))));
    }
    for (int i = 0; i <= MENU_DEPTH_MAX; i++)
        press(K(ESCAPE));
    assert_int_equal(menu_page(&test_menu), PAGE_TITLE);
}

TEST(numbers_read_as_people_write_them) {
    assert_string_equal(ui_text_number(1002030).text, "1,002,030");
    assert_string_equal(ui_text_clock(425).text, "7:05");
    assert_string_equal(ui_text_ordinal(12).text, "12th");
    assert_string_equal(ui_text_ordinal(23).text, "23rd");
}

#define KEY "00112233445566778899aabbccddeeff00112233445566778899aabbccddeeff"

TEST(a_pasted_links_password_is_used_and_never_kept) {
    choose("Join");
    choose("Address");
    assert_int_equal(retype(" <http://yard:7000/?name=Ada#" KEY "&password=a%20b>"), FORM_CHOSEN);
    assert_string_equal(test_menu.destination.address, "yard:7000#" KEY);
    assert_string_equal(test_menu.destination.password, "a b");
    choose("Add to favourites");
    assert_string_equal(test_settings.favourites[0], "yard:7000#" KEY);
    assert_string_equal(server_browser_focused(&test_menu.browser)->address, "yard:7000#" KEY);
}

static void keep_hosting(hosting *hosting, double now) {
    (void)now;
    hosting->invite_count = hosting->router == ROUTER_PARTLY_OPEN ? 3 : 2;
}

static void ask_router(hosting *hosting, bool open) {
    hosting->router = open ? ROUTER_PARTLY_OPEN : ROUTER_CLOSED;
}

static void count_letters(const char *text, qr_code *code) {
    code->width = (int)strlen(text);
}

static form_result press_and_update(key which) {
    form_result result = press(which);
    menu_update(&test_menu, 0);
    return result;
}

TEST(a_gamepad_steps_through_the_invites_and_asks_the_router) {
    static hosting hosting = {keep_hosting, ask_router, count_letters,
                              .invites = {{REACH_LAN, "eth0", {"lan link"}, {"lan address"}},
                                          {REACH_VPN, "wg0", {"the vpn's link"}, {"vpn address"}},
                                          {REACH_INTERNET, .address = {"outer address"}}}};
    const invite_page *page = &test_menu.invite;
    invite_page_follow(&test_menu.invite, &hosting, 0);
    menu_open(&test_menu, PAGE_MATCH);
    choose("Invite friends");
    assert_int_equal(page->code.width, strlen("lan link"));
    press(KEY_PAD_DOWN);
    press(KEY_PAD_DOWN);
    press_and_update(KEY_PAD_RIGHT);
    assert_int_equal(page->code.width, strlen("the vpn's link"));
    assert_int_equal(hosting.router, ROUTER_CLOSED);

    press(KEY_PAD_DOWN);
    press_and_update(KEY_PAD_A);
    assert_string_equal(invite_page_shown(page)->address.text, "outer address");
    assert_int_equal(choose("Copy link"), FORM_DENIED);
    assert_contains(test_menu.error.text, "copy the address");
    focus("Close the ports");
    press_and_update(KEY_PAD_A);
    assert_string_equal(invite_page_shown(page)->address.text, "lan address");
    press(KEY_PAD_B);
    assert_int_equal(menu_page(&test_menu), PAGE_MATCH);
}

#define AT_TITLE(name) cmocka_unit_test_setup_teardown(name, set_up, tear_down)

int main(void) {
    const struct CMUnitTest tests[] = {
        AT_TITLE(play_now_is_a_solo_game_against_bots),
        AT_TITLE(child_server_suits_the_map_to_the_mode_and_checks_the_port),
        AT_TITLE(joining_takes_a_typed_address_or_a_recent_one),
        AT_TITLE(a_host_can_ask_for_a_crowd_and_name_a_map),
        AT_TITLE(a_typed_address_is_starred_once_and_a_click_takes_the_star_off),
        AT_TITLE(a_favourite_keeps_its_key_until_another_is_typed),
        AT_TITLE(a_gamepad_works_the_list_and_another_version_is_refused),
        AT_TITLE(a_password_goes_only_to_the_server_that_asked),
        AT_TITLE(a_changed_key_is_trusted_only_on_purpose_and_only_as_shown),
        AT_TITLE(a_pasted_links_password_is_used_and_never_kept),
        AT_TITLE(a_gamepad_steps_through_the_invites_and_asks_the_router),
        AT_TITLE(a_name_changes_only_when_a_real_one_is_entered),
        AT_TITLE(a_slider_follows_the_mouse_until_it_is_let_go),
        AT_TITLE(a_key_is_rebound_cleared_and_reset),
        AT_TITLE(whatever_is_pressed_the_focus_shows_and_escape_leads_back),
        cmocka_unit_test(numbers_read_as_people_write_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
