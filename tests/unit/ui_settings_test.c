/* The settings file: what it holds, and what happens when it is damaged. */
#include "tests/support/check.h"

#include "client/render/renderer.h"
#include "client/ui/frontend/settings_file.h"
#include "common/base/rng.h"
#include "tests/support/scratch.h"

static settings_file load_text(const char *text) {
    scratch_write("settings.ini", text);
    settings_file file;
    settings_file_load(&file, "settings.ini");
    return file;
}

static char *read_text(const char *location) {
    bytes contents;
    problem why;
    assert_true(file_read(location, MEGABYTE, &contents, &why));
    return (char *)contents.data;
}

static settings save_and_reload(settings_file *file, const settings *before,
                                const settings *after) {
    problem why;
    assert_true(settings_file_save(file, before, after, &why));
    settings_file reloaded;
    settings_file_load(&reloaded, file->path.text);
    assert_false(reloaded.damaged);
    return reloaded.stored;
}

TEST(the_released_sample_is_read_and_written_back_whole) {
    char *sample = read_text(SAMPLES "settings.ini");
    settings_file file = load_text(sample);
    const settings settings = file.stored;
    assert_false(file.damaged);
    assert_string_equal(settings.name, "Zoë ; 玲");
    assert_int_equal(settings.controls, PRESET_CLASSIC);
    assert_int_equal(settings.effects_volume, 65);
    assert_int_equal(settings.quality, QUALITY_LOW);
    assert_true(settings.overlay && !settings.shake && !settings.flashes);
    assert_int_equal(settings.keys[PRESET_MODERN].keys[COMMAND_DASH][0], SDL_SCANCODE_LSHIFT);
    assert_int_equal(settings.keys[PRESET_CLASSIC].keys[COMMAND_FIRE][1], KEY_MOUSE_RIGHT);
    assert_string_equal(settings.recent[1], "localhost");
    assert_true(settings_is_favourite(&settings, "127.0.0.1:7462"));

    save_and_reload(&file, &settings, &settings);
    char *written = read_text(file.path.text);
    for (char *rest = sample; rest;)
        assert_contains(written, strsep(&rest, "\n"));
    free(written);
    free(sample);
}

/* The release had no key for the charge or the chassis, and walked to a cell by the right button.
 */
static bindings released_bindings(preset layout) {
    bindings released = bindings_default(layout);
    released.keys[COMMAND_CHARGE][0] = released.keys[COMMAND_CHASSIS][0] = KEY_NONE;
    released.keys[COMMAND_GOTO][1] = KEY_NONE;
    if (layout == PRESET_MODERN)
        released.keys[COMMAND_GOTO][0] = KEY_MOUSE_RIGHT;
    return released;
}

TEST(no_new_default_takes_a_key_that_a_player_of_the_release_bound) {
    static const key wanted[] = {KEY_MOUSE_RIGHT, KEY_MOUSE_MIDDLE, KEY_MOUSE_LEFT,
                                 SDL_SCANCODE_E,  SDL_SCANCODE_G,   SDL_SCANCODE_LSHIFT,
                                 KEY_NONE};
    rng rng = {5};
    for (int trial = 0; trial < 100; trial++) {
        preset layout = (preset)(trial % PRESET_COUNT);
        bindings usual = released_bindings(layout), bound = usual;
        for (int i = 0; i < 6; i++) {
            command each = (command)rng_below(&rng, COMMAND_COUNT);
            if (each != COMMAND_CHARGE && each != COMMAND_CHASSIS)
                bindings_assign(&bound, each, i % 2, wanted[rng_below(&rng, COUNT_OF(wanted))]);
        }
        char text[2048] = "format = 1\n";
        for (command each = 0; each < COMMAND_COUNT; each++)
            for (int slot = 0; slot < KEYS_PER_COMMAND; slot++)
                if (bound.keys[each][slot] != usual.keys[each][slot])
                    SDL_snprintf(text + strlen(text), sizeof text - strlen(text),
                                 "%s.%s%s = \"%s\"\n", preset_names[layout], commands[each].name,
                                 slot ? "_2" : "", key_name(bound.keys[each][slot]));
        settings_file file = load_text(text);
        const bindings *read = &file.stored.keys[layout];
        assert_false(file.damaged);
        for (command each = 0; each < COMMAND_COUNT; each++)
            for (int slot = 0; slot < KEYS_PER_COMMAND; slot++) {
                key own = bound.keys[each][slot];
                bool has_moved = layout == PRESET_MODERN && each == COMMAND_GOTO &&
                                 own == usual.keys[each][slot];
                if (own != KEY_NONE && !has_moved)
                    assert_true(bindings_match(read, each, own));
            }
        assert_int_not_equal(bindings_shown(read, COMMAND_CHASSIS, false), KEY_NONE);
        assert_int_equal(bindings_shown(read, COMMAND_CHARGE, false) != KEY_NONE,
                         layout == PRESET_MODERN);
    }
}

TEST(a_file_saved_by_another_editor_reads_the_same) {
    settings_file file =
        load_text("\xef\xbb\xbf  Name=ada \r\n\r\nQUALITY = High ; best\r\nshake: no");
    assert_false(file.damaged);
    assert_string_equal(file.stored.name, "ada");
    assert_int_equal(file.stored.quality, QUALITY_HIGH);
    assert_false(file.stored.shake);
}

TEST(a_name_keeps_a_number_sign_that_would_start_a_comment_elsewhere) {
    settings_file file = load_text("name = unit # 7\nmusic_volume = 5 # quiet\n");
    assert_false(file.damaged);
    assert_string_equal(file.stored.name, "unit # 7");
    assert_int_equal(file.stored.music_volume, 5);
}

TEST(a_bad_line_is_named_and_loses_nothing) {
    const char *text = "name = ada\nmusic_volume = loud\neffects_volume = 10\n";
    settings_file file = load_text(text);
    assert_contains(file.warning.text, "settings.ini: line 2: music_volume: 'loud'");
    assert_int_equal(file.stored.effects_volume, 10);

    settings settings = file.stored;
    assert_string_equal(save_and_reload(&file, &settings, &settings).name, "ada");
    char *original = read_text("settings.ini.kept-1");
    assert_string_equal(original, text);
    free(original);
}

TEST(a_choice_on_the_command_line_is_not_saved) {
    settings_file file = load_text("name = ada\n");
    settings before = file.stored;
    problem why;
    assert_true(settings_assign(&before, "name", "guest", &why));
    settings after = before;
    after.music_volume = 5;
    settings saved = save_and_reload(&file, &before, &after);
    assert_string_equal(saved.name, "ada");
    assert_int_equal(saved.music_volume, 5);
}

TEST(any_name_and_any_keys_survive_saving) {
    static const char awkward[] = "\"';#=\\[ a";
    rng rng = {7};
    settings_file file = load_text("");
    for (int trial = 0; trial < 40; trial++) {
        settings before = file.stored, after = before;
        char name[10] = "";
        for (size_t i = 0; i + 1 < sizeof name; i++)
            name[i] = awkward[rng_below(&rng, sizeof awkward - 1)];
        problem why;
        assert_true(settings_assign(&after, "name", name, &why));
        for (int i = 0; i < 30; i++) {
            bindings *bindings = &after.keys[rng_below(&rng, PRESET_COUNT)];
            key chosen = rng_below(&rng, i % 2 ? SDL_SCANCODE_SLASH : KEY_PAD_A);
            if (key_is_bindable(chosen))
                bindings_assign(bindings, (command)rng_below(&rng, COMMAND_COUNT), i / 2 % 2,
                                chosen);
        }
        settings saved = save_and_reload(&file, &before, &after);
        assert_string_equal(saved.name, after.name);
        assert_memory_equal(saved.keys, after.keys, sizeof saved.keys);
    }
}

TEST(the_longest_addresses_with_their_keys_survive_saving) {
    settings_file file = load_text("");
    settings before = file.stored, after = before;
    for (int i = 0; i < FAVOURITES_MAX; i++) {
        problem address;
        problem_set(&address, "h%0*d:65535#%s", HOST_NAME_SIZE - 2, i,
                    key_to_text(&(net_key){{(uint8_t)i}}).text);
        assert_true(settings_set_favourite(&after, address.text, true));
        assert_string_equal(after.favourites[i], address.text);
        settings_remember_server(&after, address.text);
    }
    settings saved = save_and_reload(&file, &before, &after);
    assert_memory_equal(saved.favourites, after.favourites, sizeof saved.favourites);
    assert_memory_equal(saved.recent, after.recent, sizeof saved.recent);
}

TEST(recent_servers_are_the_latest_few_without_repeats) {
    settings settings = settings_default();
    const char *visited[] = {"a", "b", "c", "d", "e", "c"},
               *expected[RECENT_MAX] = {"c", "e", "d", "b"};
    for (int i = 0; i < COUNT_OF(visited); i++)
        settings_remember_server(&settings, visited[i]);
    for (int i = 0; i < RECENT_MAX; i++)
        assert_string_equal(settings.recent[i], expected[i]);
}

TEST(two_windows_keep_each_others_changes) {
    settings_file first = load_text(""), second = first;
    const settings before = first.stored;
    settings named = before, quiet = before;
    strcpy(named.name, "Two");
    bindings_assign(&named.keys[PRESET_MODERN], COMMAND_DASH, 0, SDL_SCANCODE_LSHIFT);
    assert_true(settings_set_favourite(&named, "localhost", true));
    quiet.music_volume = 5;
    save_and_reload(&second, &before, &named);
    settings both = save_and_reload(&first, &before, &quiet);
    assert_string_equal(both.name, "Two");
    assert_int_equal(both.keys[PRESET_MODERN].keys[COMMAND_DASH][0], SDL_SCANCODE_LSHIFT);
    assert_true(settings_is_favourite(&both, "localhost"));
    assert_int_equal(both.music_volume, 5);
}

int main(void) {

    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_released_sample_is_read_and_written_back_whole),
        SCRATCH_TEST(no_new_default_takes_a_key_that_a_player_of_the_release_bound),
        SCRATCH_TEST(a_file_saved_by_another_editor_reads_the_same),
        SCRATCH_TEST(a_name_keeps_a_number_sign_that_would_start_a_comment_elsewhere),
        SCRATCH_TEST(a_bad_line_is_named_and_loses_nothing),
        SCRATCH_TEST(a_choice_on_the_command_line_is_not_saved),
        SCRATCH_TEST(any_name_and_any_keys_survive_saving),
        SCRATCH_TEST(the_longest_addresses_with_their_keys_survive_saving),
        SCRATCH_TEST(recent_servers_are_the_latest_few_without_repeats),
        SCRATCH_TEST(two_windows_keep_each_others_changes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
