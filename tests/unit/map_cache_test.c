/* Maps kept on disk. */
#include <fcntl.h>
#include <glob.h>
#include <stdio.h>
#include <sys/stat.h>
#include <unistd.h>

#include "client/maps/map_cache.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

#define FOLDER "deep/cache"

/* The cache does not look inside a map, so a number will do for one. */
static bytes map_numbered(const int *number) {
    return (bytes){(uint8_t *)number, sizeof *number};
}

static void store(int number) {
    map_cache_write(FOLDER, map_numbered(&number));
}

static bool is_cached(int number) {
    map_hash hash = map_pack_hash(map_numbered(&number));
    bytes packed;
    if (!map_cache_read(FOLDER, &hash, &packed))
        return false;
    assert_int_equal(packed.size, sizeof number);
    assert_memory_equal(packed.data, &number, sizeof number);
    free(packed.data);
    return true;
}

static file_path file_of(int number) {
    map_hash hash = map_pack_hash(map_numbered(&number));
    file_path path = file_path_of(FOLDER "/");
    for (int i = 0; i < COUNT_OF(hash.bytes); i++)
        path = file_path_of("%s%02x", path.text, hash.bytes[i]);
    return file_path_of("%s.pack", path.text);
}

static void store_long_ago(int number) {
    store(number);
    const struct timespec then[2] = {{.tv_sec = number}, {.tv_sec = number}};
    assert_int_equal(utimensat(AT_FDCWD, file_of(number).text, then, 0), 0);
}

static size_t count_files(void) {
    glob_t found;
    size_t count = glob(FOLDER "/*", 0, NULL, &found) == 0 ? found.gl_pathc : 0;
    globfree(&found);
    return count;
}

TEST(the_folder_is_under_the_users_cache_folder) {
    setenv("HOME", "/home/ada", 1);
    setenv("XDG_CACHE_HOME", "", 1);
    assert_string_equal(map_cache_folder().text, "/home/ada/.cache/orbyard/maps");
    setenv("XDG_CACHE_HOME", "/fast", 1);
    assert_string_equal(map_cache_folder().text, "/fast/orbyard/maps");
}

TEST(a_map_is_kept_under_its_hash) {
    assert_false(is_cached(1));
    store(1);
    assert_true(is_cached(1));
    assert_false(is_cached(2));
    assert_true(file_exists(file_of(1).text));
    assert_int_equal(count_files(), 1);
}

TEST(a_damaged_copy_is_removed) {
    const char *const damage[] = {"", "1234", "much longer than it was"};
    for (int i = 0; i < COUNT_OF(damage); i++) {
        store(1);
        scratch_write(file_of(1).text, damage[i]);
        assert_false(is_cached(1));
        assert_int_equal(count_files(), 0);
    }
}

TEST(a_link_out_of_the_cache_is_not_written_through) {
    store(2);
    assert_int_equal(symlink("../../outside", file_of(1).text), 0);
    store(1);
    assert_true(is_cached(1));
    assert_false(file_exists("outside"));
}

TEST(with_too_many_maps_the_one_used_longest_ago_goes) {
    for (int number = 1; number <= MAP_CACHE_FILES_MAX; number++)
        store_long_ago(number);
    assert_true(is_cached(1));
    store(0);
    assert_int_equal(count_files(), MAP_CACHE_FILES_MAX);
    assert_true(is_cached(0) && is_cached(1) && !is_cached(2) && is_cached(3));
}

TEST(with_too_many_bytes_old_maps_and_drafts_go_but_no_other_file) {
    store_long_ago(1);
    file_path draft = file_path_of("%s.99.part", file_of(2).text);
    const char *const large[] = {draft.text, FOLDER "/notes.txt"};
    for (int i = 0; i < COUNT_OF(large); i++) {
        scratch_write(large[i], "");
        assert_int_equal(truncate(large[i], MAP_CACHE_BYTES_MAX), 0);
    }
    store(3);
    assert_true(is_cached(3) && file_exists(FOLDER "/notes.txt"));
    assert_int_equal(count_files(), 2);
}

TEST(a_cache_that_cannot_be_written_is_done_without) {
    scratch_write("deep", "a file is in the way");
    store(1);
    assert_false(is_cached(1));
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(the_folder_is_under_the_users_cache_folder),
        SCRATCH_TEST(a_map_is_kept_under_its_hash),
        SCRATCH_TEST(a_damaged_copy_is_removed),
        SCRATCH_TEST(a_link_out_of_the_cache_is_not_written_through),
        SCRATCH_TEST(with_too_many_maps_the_one_used_longest_ago_goes),
        SCRATCH_TEST(with_too_many_bytes_old_maps_and_drafts_go_but_no_other_file),
        SCRATCH_TEST(a_cache_that_cannot_be_written_is_done_without),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
