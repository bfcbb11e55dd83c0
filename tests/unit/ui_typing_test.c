/* Text fields, and the chat's history. */
#include "tests/support/check.h"

#include "client/ui/hud/chat.h"
#include "common/base/rng.h"
#include "common/base/text.h"

#define K(name) SDL_SCANCODE_##name

static frontend ui;
static text_field draft;

static void press(key which, int times) {
    while (times-- > 0)
        text_field_press(&draft, which);
}

static void press_with(SDL_Keymod held, SDL_Scancode position, SDL_Keycode label) {
    SDL_Event pressed = {.key = {SDL_KEYDOWN, .keysym = {position, label, .mod = (Uint16)held}}};
    text_field_handle(&draft, &pressed);
}

TEST(the_caret_moves_inserts_and_erases_by_whole_characters) {
    draft = text_field_create("ae\u0301玲🇫🇮z", 64);
    press(K(LEFT), 2);
    text_field_type(&draft, " Ж ");
    assert_string_equal(draft.text, "ae\u0301玲 Ж 🇫🇮z");
    press(K(DELETE), 1);
    press(K(HOME), 1);
    press(K(BACKSPACE), 1);
    press(K(RIGHT), 2);
    press(K(BACKSPACE), 1);
    press(K(END), 1);
    press(K(DELETE), 1);
    text_field_type(&draft, "!");
    assert_string_equal(draft.text, "a玲 Ж z!");
}

TEST(a_full_field_keeps_what_follows_the_caret) {
    draft = text_field_create("az", 8);
    press(K(LEFT), 1);
    text_field_type(&draft, "é\n玲玲");
    assert_string_equal(draft.text, "aé玲z");
}

TEST(a_gamepad_spells_with_the_d_pad) {
    draft = text_field_create("é玲", 8);
    press(KEY_PAD_LEFT, 1);
    press(KEY_PAD_RIGHT, 1);
    press(KEY_PAD_DOWN, 1);
    assert_string_equal(draft.text, "éb");
}

TEST(a_paste_goes_by_the_keys_that_were_down_then_on_any_layout) {
    draft = text_field_create("", 64);
    SDL_SetClipboardText("a\r\nb\r\n");
    press_with(KMOD_NONE, K(V), SDLK_v);
    press_with(KMOD_LCTRL, K(V), SDLK_k); /* This is where Dvorak has K. */
    assert_string_equal(draft.text, "");
    press_with(KMOD_LCTRL, K(PERIOD), SDLK_v);
    press_with(KMOD_RCTRL, K(V), 0x43c); /* This is a Russian layout. */
    press_with(KMOD_LSHIFT, K(INSERT), SDLK_INSERT);
    assert_string_equal(draft.text, "a ba ba b");
}

TEST(an_input_methods_draft_is_text_only_once_it_is_accepted) {
    draft = text_field_create("()", 64);
    press(K(LEFT), 1);
    text_field_handle(&draft, &(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "ling"}});
    press(K(BACKSPACE), 1);
    assert_string_equal(draft.text, "()");
    assert_string_equal(draft.composition, "ling");
    text_field_handle(&draft, &(SDL_Event){.text = {SDL_TEXTINPUT, .text = "玲"}});
    assert_string_equal(draft.composition, "");
    text_field_handle(&draft, &(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "한"}});
    text_field masked = text_field_masked(&draft);
    assert_string_equal(masked.text, "•••");
    assert_string_equal(masked.text + masked.caret, "•");
    assert_string_equal(masked.composition, "•");
    press(K(RETURN), 1);
    assert_string_equal(draft.text, "(玲한)");
}

TEST(a_space_that_overtakes_the_syllable_that_it_ended_still_follows_it) {
    draft = text_field_create("안", 64);
    text_field_handle(&draft, &(SDL_Event){.edit = {SDL_TEXTEDITING, .text = "녕"}});
    press_with(KMOD_NONE, K(SPACE), SDLK_SPACE);
    text_field_handle(&draft, &(SDL_Event){.text = {SDL_TEXTINPUT, .text = " "}});
    text_field_handle(&draft, &(SDL_Event){.edit = {SDL_TEXTEDITING, .text = ""}});
    text_field_handle(&draft, &(SDL_Event){.text = {SDL_TEXTINPUT, .text = "녕"}});
    text_field_handle(&draft, &(SDL_Event){.text = {SDL_TEXTINPUT, .text = "한"}});
    assert_string_equal(draft.text, "안녕 한");
}

TEST(whatever_is_typed_the_text_stays_whole_and_can_be_drawn) {
    static const char *const pieces[] = {"a", " ", "\u0301", "玲", "🇫", "\u200d", "\xff", "\n", ""};
    static const key keys[] = {K(LEFT),   K(RIGHT),     K(HOME),    K(END),
                               K(DELETE), K(BACKSPACE), KEY_PAD_UP, KEY_PAD_RIGHT};
    rng rng = {5};
    draft = text_field_create("", 24);
    for (int i = 0; i < 5000; i++) {
        text_field_type(&draft, pieces[rng_below(&rng, COUNT_OF(pieces))]);
        press(keys[rng_below(&rng, COUNT_OF(keys))], 1);
        assert_true(draft.caret <= strlen(draft.text) && strlen(draft.text) < draft.capacity);
        assert_true(text_is_utf8(draft.text) && text_is_utf8(draft.text + draft.caret));
        if (i % 50 == 0)
            gui_field(&ui.gui, (point){0}, plain(TEXT_BODY, GUI_WHITE, ALIGN_LEFT), 40, &draft);
    }
}

static chat test_chat;
static const hud_context hud = {.gui = &ui.gui, .frontend = &ui};

static void hear(const char *text, int times) {
    message_chat chat = {0};
    SDL_strlcpy(chat.text, text, sizeof chat.text);
    while (times-- > 0)
        chat_add_line(&test_chat, &hud, &chat);
}

static void draw_chat(void) {
    frontend_begin_frame(&ui, ui.gui.time + 0.2);
    chat_draw(&test_chat, &hud, 240, 626, false);
}

TEST(paging_shows_every_line_and_a_new_one_does_not_move_the_page) {
    test_chat = (chat){0};
    hear("hello", 60);
    chat_open(&test_chat, false);
    draw_chat();
    assert_between(test_chat.shown, 7, 20);
    for (int pages = 0, seen; (seen = test_chat.newer + test_chat.shown) < test_chat.count;
         pages++) {
        assert_true(pages < 10);
        chat_press(&test_chat, NULL, K(PAGEUP), 0);
        draw_chat();
        assert_true(test_chat.newer <= seen);
    }
    int newer = test_chat.newer;
    chat_press(&test_chat, NULL, KEY_WHEEL_UP, 0);
    hear("later", 1);
    assert_int_equal(test_chat.newer, newer + 1);
    chat_press(&test_chat, NULL, K(ESCAPE), 0);
    assert_int_equal(test_chat.newer, 0);
}

TEST(a_long_reply_to_a_command_shows_whole_and_other_talk_does_not) {
    static const char line[] =
        "/tile TILE COLUMN ROW: change a cell for this round: wall, floor, or as in a map file";
    test_chat = (chat){0};
    hear(line, 30);
    draw_chat();
    assert_between(test_chat.shown, 1, 7);
    test_chat.replies_until = ui.gui.time + 1;
    hear(line, 30);
    draw_chat();
    assert_int_equal(test_chat.shown, 30);
    chat_draw(&test_chat, &hud, 604, 704, true);
    assert_between(test_chat.shown, 1, 5);
}

static int open_window(void **state __attribute__((unused))) {
    problem why;
    ui.settings = settings_default();
    if (!frontend_open(&ui, &(window_def){1280, 720, true}, &why))
        fail_msg("%s", why.text);
    frontend_begin_frame(&ui, 1);
    return 0;
}

static int close_window(void **state __attribute__((unused))) {
    frontend_close(&ui);
    return 0;
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_caret_moves_inserts_and_erases_by_whole_characters),
        cmocka_unit_test(a_full_field_keeps_what_follows_the_caret),
        cmocka_unit_test(a_gamepad_spells_with_the_d_pad),
        cmocka_unit_test(a_paste_goes_by_the_keys_that_were_down_then_on_any_layout),
        cmocka_unit_test(an_input_methods_draft_is_text_only_once_it_is_accepted),
        cmocka_unit_test(a_space_that_overtakes_the_syllable_that_it_ended_still_follows_it),
        cmocka_unit_test(whatever_is_typed_the_text_stays_whole_and_can_be_drawn),
        cmocka_unit_test(paging_shows_every_line_and_a_new_one_does_not_move_the_page),
        cmocka_unit_test(a_long_reply_to_a_command_shows_whole_and_other_talk_does_not),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
