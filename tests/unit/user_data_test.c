/* The files that the programs keep: the server's key, the keys that a client knows, high scores. */
#include <stdio.h>
#include <string.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "client/servers/known_servers.h"
#include "common/os/file.h"
#include "server/core/rounds/high_scores.h"
#include "server/daemon/server_key.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

static problem why;

static const scored_map *titled(const char *title) {
    static scored_map map = {.layout = "0"};
    snprintf(map.title, sizeof map.title, "%.63s", title);
    return &map;
}

static key_check meet(const char *label, const key_pair *server, bool replace) {
    return known_servers_check("known.json", label, &server->public_key, replace, &why);
}

static void assert_holds(const char *file, const char *text) {
    bytes contents;
    assert_true(file_read(file, MEGABYTE, &contents, &why));
    assert_string_equal((char *)contents.data, text);
    free(contents.data);
}

TEST(the_files_of_format_1_open) {
    key_pair identity;
    assert_true(server_key_load(SAMPLES "user_data/server_key.json", &identity, &why));
    /* The sample is copied, because checking a server's key may write to the file. */
    const char *known = "sample.json", *label = "yard.example:7460";
    bytes sample;
    assert_true(file_read(SAMPLES "user_data/known_servers.json", MEGABYTE, &sample, &why));
    assert_true(file_write(known, sample.data, sample.size, &why));
    free(sample.data);
    assert_int_equal(known_servers_check(known, label, &identity.public_key, false, &why),
                     SERVER_KNOWN);
    assert_int_equal(known_servers_check(known, label, &identity.secret_key, false, &why),
                     SERVER_CHANGED);
    assert_int_equal(high_scores_load(SAMPLES "user_data/high_scores.json", titled("Reactor")),
                     1250);
}

TEST(a_server_keeps_its_key_where_only_its_user_can_read_it) {
    key_pair first, second;
    assert_true(server_key_load("new/folder/key.json", &first, &why));
    assert_true(server_key_load("new/folder/key.json", &second, &why));
    assert_memory_equal(&first, &second, sizeof first);
    struct stat about;
    assert_int_equal(stat("new/folder/key.json", &about), 0);
    assert_int_equal(about.st_mode & (S_IRWXG | S_IRWXO), 0);
}

TEST(a_changed_key_is_refused_until_it_is_accepted) {
    key_pair old = key_pair_create(), new = key_pair_create();
    assert_int_equal(meet("yard:7460", &old, false), SERVER_KNOWN);
    assert_int_equal(meet("yard:7461", &new, false), SERVER_KNOWN);
    assert_int_equal(meet("yard:7460", &new, false), SERVER_CHANGED);
    assert_contains(why.text, "its key has changed");
    assert_int_equal(meet("yard:7460", &old, false), SERVER_KNOWN);
    assert_int_equal(meet("yard:7460", &new, true), SERVER_KNOWN);
    assert_int_equal(meet("yard:7460", &old, false), SERVER_CHANGED);
}

TEST(only_a_higher_score_is_saved_and_other_maps_keep_theirs) {
    high_scores_save("scores.json", titled("Reactor"), 30);
    high_scores_save("scores.json", titled("reactor"), 50);
    high_scores_save("scores.json", titled("Reactor"), 20);
    assert_int_equal(high_scores_load("scores.json", titled("Reactor")), 30);
    assert_int_equal(high_scores_load("scores.json", titled("reactor")), 50);
    assert_int_equal(high_scores_load("scores.json", titled("Sprawl")), 0);
}

TEST(a_damaged_or_newer_file_is_named_and_left_as_it_is) {
    const char *cases[][2] = {{"{\"format\": 1, \"serv", "damaged"},
                              {"", "damaged"},
                              {"[1]", "damaged"},
                              {"{\"format\": 2}", "newer version"}};
    key_pair identity = key_pair_create();
    for (int i = 0; i < COUNT_OF(cases); i++) {
        scratch_write("known.json", cases[i][0]);
        assert_int_equal(meet("yard:7460", &identity, true), SERVER_UNCHECKED);
        assert_contains(why.text, cases[i][1]);
        assert_false(server_key_load("known.json", &identity, &why));
        assert_contains(why.text, "known.json");
        high_scores_save("known.json", titled("Reactor"), 30);
        assert_holds("known.json", cases[i][0]);
    }
}

TEST(programs_that_start_together_make_one_key_and_keep_each_others_scores) {
    enum { PROGRAMS = 8 };
    int keys[2];
    assert_int_equal(pipe(keys), 0);
    key_pair first, next;
    for (int i = 0; i < PROGRAMS; i++) {
        if (fork() != 0)
            continue;
        bool loaded = server_key_load("data/key.json", &next, &why);
        high_scores_save("data/scores.json", titled(file_path_of("%d", i).text), 1 + i);
        _exit(!loaded || write(keys[1], &next, sizeof next) != sizeof next);
    }
    close(keys[1]);
    while (wait(NULL) > 0)
        continue;
    assert_true(server_key_load("data/key.json", &first, &why));
    for (int i = 0; i < PROGRAMS; i++) {
        assert_int_equal(read(keys[0], &next, sizeof next), sizeof next);
        assert_memory_equal(&first, &next, sizeof first);
        assert_int_equal(high_scores_load("data/scores.json", titled(file_path_of("%d", i).text)),
                         1 + i);
    }
    close(keys[0]);
}

TEST(an_edited_copy_of_a_map_has_a_high_score_of_its_own) {
    tilemap map = tilemap_create(9, 9);
    scored_map original = high_scores_identify(&map);
    map.kinds[40] = 1;
    scored_map edited = high_scores_identify(&map);
    tilemap_free(&map);
    high_scores_save("scores.json", &original, 450);
    assert_int_equal(high_scores_load("scores.json", &edited), 0);
    high_scores_save("scores.json", &edited, 740);
    assert_int_equal(high_scores_load("scores.json", &original), 450);
    assert_int_equal(high_scores_load("scores.json", &edited), 740);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_files_of_format_1_open),
        SCRATCH_TEST(a_server_keeps_its_key_where_only_its_user_can_read_it),
        SCRATCH_TEST(a_changed_key_is_refused_until_it_is_accepted),
        SCRATCH_TEST(only_a_higher_score_is_saved_and_other_maps_keep_theirs),
        SCRATCH_TEST(a_damaged_or_newer_file_is_named_and_left_as_it_is),
        SCRATCH_TEST(programs_that_start_together_make_one_key_and_keep_each_others_scores),
        SCRATCH_TEST(an_edited_copy_of_a_map_has_a_high_score_of_its_own),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
