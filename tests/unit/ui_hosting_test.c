/* The whole program as the host of a friend, from the lobby to leaving. */
#include "tests/support/running_app.h"

#include "client/local/local_settings.h"
#include "client/render/world/palette.h"
#include "client/scene/scene_pieces.h"
#include "client/ui/hud/banner.h"
#include "client/ui/menu/invite_page_draw.h"

static const scene *const match = &test_app.session.scene;
static menu *const host_menu = &test_app.menu;
static client_session guest;

#define PLAY_UNTIL(condition) RUN_UNTIL((client_session_update(&guest, process_now()), (condition)))

static void send_event(SDL_Event event) {
    assert_int_equal(SDL_PushEvent(&event), 1);
    run_frame();
}

static void press_key(SDL_Scancode which) {
    send_event((SDL_Event){.key = {SDL_KEYDOWN, .keysym.scancode = which}});
    send_event((SDL_Event){.key = {SDL_KEYUP, .keysym.scancode = which}});
}

static int find_row(const char *label) {
    for (int i = 0; i < host_menu->form.count; i++)
        if (strcmp(host_menu->form.rows[i].label, label) == 0)
            return i;
    return -1;
}

static void choose(const char *label) {
    host_menu->form.focus = find_row(label);
    assert_true(host_menu->form.focus >= 0);
    press_key(SDL_SCANCODE_RETURN);
}

static void change_mode(const char *name) {
    net_client_say(test_app.session.client, file_path_of("/mode %s", name).text, false);
    PLAY_UNTIL(test_app.session.playing && strcmp(match->mode->name, name) == 0 && match->own &&
               match->head.match.phase == PHASE_PLAYING && guest.playing);
}

static bool is_own_colour(const scene_entity *place) {
    return palette_place(match, place).r == palette_piece(match, match->own->state.team).r;
}

static int set_up(void **state) {
    static const char *rules[] = {"warmup_time=0"};
    scratch_enter(state);
    start_test_app(960, 540);
    app_open(&test_app, &(session_def){.hosted = {.mode = "teams",
                                                  .bots = "3",
                                                  .bind = "127.0.0.1",
                                                  .port = "0",
                                                  .rules = {.items = rules, .count = 1},
                                                  .lobby = true,
                                                  .name = "Ada's match"}});
    RUN_UNTIL(!test_app.at_title && test_app.session.playing && match->own);
    session_def joining = {0};
    text_format(joining.address, ADDRESS_SIZE, "%s", test_app.session.server->address);
    client_session_start(&guest, &desktop_platform, &joining, "Bob");
    PLAY_UNTIL(guest.playing && host_menu->guests == 1);
    return 0;
}

static int tear_down(void **state) {
    client_session_stop(&guest);
    app_stop(&test_app);
    frontend_close(&test_app.frontend);
    return scratch_leave(state);
}

TEST(the_lobby_lights_ones_own_pad_and_a_click_copies_the_invitation) {
    int lit = 0;
    for (int i = 0; i < match->pieces.count; i++)
        lit += is_own_colour(&match->pieces.items[i]);
    assert_int_equal(lit, 1);
    const gui_context *gui = &test_app.frontend.gui;
    point at = point_scale(rect_centre(invite_page_card_area(&host_menu->invite, gui)), gui->unit);
    send_event((SDL_Event){.motion = {SDL_MOUSEMOTION, .x = (int)at.x, .y = (int)at.y}});
    send_event((SDL_Event){.button = {SDL_MOUSEBUTTONDOWN, .button = SDL_BUTTON_LEFT,
                                      .state = SDL_PRESSED, .x = (int)at.x, .y = (int)at.y}});
    send_event((SDL_Event){.button = {SDL_MOUSEBUTTONUP, .button = SDL_BUTTON_LEFT}});
    char *copied = SDL_GetClipboardText();
    assert_contains(copied, "127.0.0.1");
    SDL_free(copied);
}

TEST(a_host_is_offered_a_kick_and_can_undo_a_typed_ignore) {
    const chat_line *newest = &test_app.screen.hud.chat.lines[0];
    net_client_say(test_app.session.client, "/ignore Bob", false);
    PLAY_UNTIL(strstr(newest->chat.text, "will not see what Bob says"));
    press_key(SDL_SCANCODE_ESCAPE);
    choose("Players");
    assert_true(find_row("Kick") >= 0 && find_row("Call a vote to kick") < 0);
    choose("Stop ignoring");
    PLAY_UNTIL(strstr(newest->chat.text, "will see what Bob says"));
}

static void keep_invites(hosting *hosting, double now) {
    (void)hosting, (void)now;
}

/* Only the code and its margin are pure white. */
TEST(the_invitations_code_shows_on_a_phone) {
    static const SDL_Point sizes[] = {{360, 540}, {740, 300}, {960, 540}};
    hosting *hosting = host_menu->invite.hosting;
    hosting->refresh = keep_invites;
    hosting->invites[0] = (invite){REACH_LAN, .link = {"http://192.0.2.1:7460/"}};
    menu_open(host_menu, PAGE_INVITE);
    for (int i = 0; i < COUNT_OF(sizes); i++) {
        SDL_SetWindowSize(canvas_window(test_app.frontend.canvas), sizes[i].x, sizes[i].y);
        test_app.frontend.devices.on_touch = test_app.frontend.has_touch = sizes[i].x < 960;
        run_frame();
        host_menu->opened_at = test_app.screen_at = 0; /* Nothing is fading in. */
        run_frame();
        canvas_paint(test_app.frontend.canvas);
        uint8_t *pixels = canvas_read(test_app.frontend.canvas);
        int white = 0;
        for (int at = 0; at < sizes[i].x * sizes[i].y; at++)
            white += memcmp(pixels + (ptrdiff_t)3 * at, "\xff\xff\xff", 3) == 0;
        free(pixels);
        assert_in_range(white, 60 * 60, 250 * 250);
    }
    menu_close(host_menu);
}

TEST(the_net_that_one_guards_has_ones_own_colour) {
    change_mode("football");
    int nets = 0;
    for (int i = 0; i < match->pieces.count; i++) {
        const scene_entity *net = &match->pieces.items[i];
        if (net->state.type != PIECE_GOAL)
            continue;
        nets++;
        assert_int_equal(is_own_colour(net), net->state.team != match->own->state.team);
    }
    assert_int_equal(nets, 2);
}

TEST(a_mode_s_own_clock_takes_the_place_of_the_round_s) {
    change_mode("infection");
    hud_context hud = {&test_app.frontend.gui, &test_app.frontend, .scene = match};
    PLAY_UNTIL(banner_lay_out(&hud).count == 4);
    assert_string_equal(banner_lay_out(&hud).counters[1].caption.text, "HOLD OUT");
}

TEST(a_host_is_asked_before_leaving_and_the_guest_is_told_whose_match_ended) {
    send_event((SDL_Event){SDL_QUIT});
    assert_true(!test_app.done && menu_page(host_menu) == PAGE_LEAVE);
    choose("Keep playing");
    press_key(SDL_SCANCODE_ESCAPE);
    choose("Leave match");
    assert_int_equal(test_app.leaving, REQUEST_NONE);
    choose("End it for everyone");
    PLAY_UNTIL(guest.failed && test_app.at_title);
    menu_explain(host_menu, &guest, &(net_key){0});
    assert_contains(host_menu->failure.text, "closed Ada's match");
}

TEST(a_lesson_offers_no_spectating) {
    app_open(&test_app, &(session_def){.local_settings = local_tutorial});
    RUN_UNTIL(!test_app.at_title && test_app.session.playing && match->own);
    press_key(SDL_SCANCODE_ESCAPE);
    assert_true(find_row("Skip tutorial") >= 0 && find_row("Spectate") < 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_lobby_lights_ones_own_pad_and_a_click_copies_the_invitation),
        cmocka_unit_test(a_host_is_offered_a_kick_and_can_undo_a_typed_ignore),
        cmocka_unit_test(the_invitations_code_shows_on_a_phone),
        cmocka_unit_test(the_net_that_one_guards_has_ones_own_colour),
        cmocka_unit_test(a_mode_s_own_clock_takes_the_place_of_the_round_s),
        cmocka_unit_test(a_host_is_asked_before_leaving_and_the_guest_is_told_whose_match_ended),
        cmocka_unit_test(a_lesson_offers_no_spectating),
    };
    return cmocka_run_group_tests(tests, set_up, tear_down);
}
