/* The server's settings, and the rotation that they name. */
#include <stdio.h>

#include "server/config/config_text.h"
#include "server/config/sources.h"
#include "server/core/rounds/rotation.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

static server_config config;
static problem why;
static const rotation_facts alone, mixed = {true, true};

static bool load(const char *text, const char *assignment) {
    scratch_write("server.ini", text);
    unsetenv(PASSWORD_VARIABLE);
    return config_load(&(config_sources){"server.ini", {&assignment, .count = assignment != NULL}},
                       &config, &why);
}

TEST(the_sample_of_the_first_release_opens_whole) {
    assert_true(config_load(&(config_sources){.file = SAMPLES "server.ini"}, &config, &why));
    assert_string_equal(config.name, "Night shift");
    assert_string_equal(config.welcome, "Be kind; have fun");
    assert_string_equal(config.admin_password, "foreman");
    assert_string_equal(config.bans.text, SAMPLES "night/bans.json");
    assert_true(config.fill == 6 && config.port == 7461 && config.spectator_delay == 2.5 &&
                !config.voting);
    assert_int_equal(config_rules(&config, modes[MODE_WAVES], alone).score_limit, 10);
    rotation rotation;
    assert_true(rotation_load(&rotation, &config, &why));
    const mode_id expected[] = {MODE_DEATHMATCH, MODE_TEAMS, MODE_WAVES};
    assert_int_equal(rotation.entries.count, 3);
    for (int i = 0; i < 3; i++)
        assert_ptr_equal(rotation_entry_mode(&rotation.entries.items[i], &config),
                         modes[expected[i]]);
    assert_int_equal(rotation_find(&rotation, &config, "Crucible:TEAMS"), 1);
    rotation_free(&rotation);
}

TEST(the_example_file_with_every_line_switched_on_gives_the_defaults) {
    char *text;
    size_t size;
    FILE *out = open_memstream(&text, &size);
    config_text_print_example(out);
    fclose(out);
    for (char *line = text; (line = strstr(line, "\n;"));)
        *++line = ' ';
    assert_true(load(text, NULL));
    free(text);
    server_config usual = config_default();
    assert_memory_equal(&config, &usual, offsetof(server_config, rules));
    rules chosen = config_rules(&config, modes[MODE_SANDBOX], alone),
          deathmatch = config_rules(&usual, modes[MODE_DEATHMATCH], alone);
    assert_memory_equal(&chosen, &deathmatch, sizeof chosen);
}

TEST(a_rule_that_is_not_set_follows_the_mode) {
    assert_true(load("health = 50", NULL));
    assert_int_equal(config_rules(&config, modes[MODE_SANDBOX], alone).health, 50);
    assert_int_equal(config_rules(&config, modes[MODE_SANDBOX], alone).stun_time,
                     mode_rules(modes[MODE_SANDBOX]).stun_time);
    assert_int_equal(config_rules(&config, modes[MODE_TEAMS], alone).stun_time,
                     rules_default().stun_time);
}

TEST(the_command_line_overrides_the_file_and_replaces_its_lists) {
    assert_true(load("Max-Players = 5\r\nrotation = a, b\r\n", "rotation=c"));
    assert_int_equal(config.max_players, 5);
    assert_string_equal(config.rotation.text, "c");
}

TEST(a_mistake_gets_its_line_and_the_nearest_name_or_the_range) {
    const char *cases[][2] = {
        {"\nmax_playres = 3",
         "server.ini: line 2: there is no setting 'max_playres'; the nearest is 'max_players'"},
        {"scor_limit = 3", "the nearest is 'score_limit'"},
        {"port = 70000", "line 1: port: '70000' is not a whole number from 0 to 65535"},
        {"wavs.health = 3", "the mode in 'wavs.health'"},
        {"teams.fill = 3", "only a rule can be set for one"},
        {"password = ab ;cd", "put the password in quotes"},
        {"port =", "from 0 to 65535"},
        {"walk_speed = 7,5", "from 0.5 to 24"},
        {"mode = ctf", "deathmatch, teams"},
        {"name = 0123456789012345678901234567890123456789012345678901234567890123",
         "at most 63 bytes"},
        {"max_players = 4000\nfill = 1", "4000 at most"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        assert_false(load(cases[i][0], NULL));
        assert_contains(why.text, cases[i][1]);
    }
}

TEST(a_mistake_in_the_rotation_is_named) {
    const char *cases[][2] = {{"rotation = drydock:teems", "the mode in 'drydock:teems'"},
                              {"rotation = drydock, nowhere", "nowhere: there is no such map"}};
    for (int i = 0; i < COUNT_OF(cases); i++) {
        rotation rotation;
        assert_true(load(cases[i][0], NULL));
        assert_false(rotation_load(&rotation, &config, &why));
        assert_contains(why.text, cases[i][1]);
    }
}

TEST(among_several_modes_a_bare_limit_is_for_those_that_count_kills) {
    assert_true(load("Teams.Score-Limit = 50\nscore_limit = 20\ntime_limit = 60\nhealth = 7",
                     "waves.time_limit=900"));
    const struct {
        mode_id mode;
        int32_t score, seconds;
    } limits[] = {{MODE_DEATHMATCH, 20, 60},
                  {MODE_TEAMS, 50, 60},
                  {MODE_WAVES, 0, 900},
                  {MODE_SANDBOX, 0, 480}};
    for (int i = 0; i < COUNT_OF(limits); i++) {
        rules chosen = config_rules(&config, modes[limits[i].mode], mixed);
        assert_int_equal(chosen.score_limit, limits[i].score);
        assert_int_equal(chosen.time_limit, limits[i].seconds * TICK_HZ);
        assert_int_equal(chosen.health, 7);
    }
}

TEST(text_and_passwords_are_not_cut_at_a_hash_but_numbers_are) {
    assert_true(load("welcome = hi # there\npassword = a # b ; mine\nfill = 6 # bots", NULL));
    assert_string_equal(config.welcome, "hi # there");
    assert_string_equal(config.password, "a # b");
    assert_int_equal(config.fill, 6);
}

TEST(spectators_get_only_the_connections_that_the_players_leave) {
    assert_true(load("max_players = 4000", NULL));
    assert_int_equal(config_spectator_places(&config), 4095 - 4000 - SPARE_PEERS);
}

TEST(no_administrator_in_the_game_may_change_a_setting_that_names_a_file_or_a_secret) {
    int open = 0;
    for (const config_key *row = config_keys; row < config_keys + config_key_count; row++) {
        bool reaches_machine = row->type == CONFIG_FILE || row->type == CONFIG_MAP ||
                               row->type == CONFIG_LIST || row->type == CONFIG_SECRET;
        assert_false(reaches_machine && row->access == ACCESS_ADMIN);
        open += row->access == ACCESS_ADMIN;
    }
    assert_true(open > 0);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_sample_of_the_first_release_opens_whole),
        SCRATCH_TEST(the_example_file_with_every_line_switched_on_gives_the_defaults),
        SCRATCH_TEST(a_rule_that_is_not_set_follows_the_mode),
        SCRATCH_TEST(the_command_line_overrides_the_file_and_replaces_its_lists),
        SCRATCH_TEST(a_mistake_gets_its_line_and_the_nearest_name_or_the_range),
        SCRATCH_TEST(a_mistake_in_the_rotation_is_named),
        SCRATCH_TEST(among_several_modes_a_bare_limit_is_for_those_that_count_kills),
        SCRATCH_TEST(text_and_passwords_are_not_cut_at_a_hash_but_numbers_are),
        SCRATCH_TEST(spectators_get_only_the_connections_that_the_players_leave),
        SCRATCH_TEST(
            no_administrator_in_the_game_may_change_a_setting_that_names_a_file_or_a_secret),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
