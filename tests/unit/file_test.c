/* Whole files, images and child processes. */
#include <errno.h>
#include <glob.h>
#include <poll.h>
#include <signal.h>
#include <string.h>
#include <sys/resource.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

#include "common/os/atomic_file.h"
#include "common/os/child.h"
#include "common/os/file.h"
#include "common/os/process.h"
#include "common/picture/png_file.h"
#include "tests/support/check.h"
#include "tests/support/scratch.h"

static problem why;

static void assert_holds(const char *path, const char *text) {
    bytes contents;
    assert_true(file_read(path, MEGABYTE, &contents, &why));
    assert_string_equal((char *)contents.data, text);
    free(contents.data);
}

static void assert_unreadable(const char *path, const char *message) {
    bytes contents;
    assert_false(file_read(path, MEGABYTE, &contents, &why));
    assert_contains(why.text, message);
}

TEST(what_cannot_be_read_is_named_with_the_cause) {
    assert_unreadable("absent", "absent: No such file");
    assert_unreadable(".", "not an ordinary file");
    assert_int_equal(mkfifo("pipe", 0600), 0);
    assert_unreadable("pipe", "pipe: this is not an ordinary file");
    scratch_write("large", "");
    assert_int_equal(truncate("large", MEGABYTE + 1), 0);
    assert_unreadable("large", "large: the file is larger than the limit of 1 MB");
}

static size_t count_files(void) {
    glob_t found;
    assert_int_equal(glob("*", GLOB_PERIOD, NULL, &found), 0);
    size_t count = found.gl_pathc - 2;
    globfree(&found);
    return count;
}

TEST(a_write_that_fails_half_way_keeps_the_old_file_and_leaves_no_temporary_file) {
    scratch_write("scores", "old");
    assert_int_equal(symlink("scores", "link"), 0);
    struct rlimit usual;
    getrlimit(RLIMIT_FSIZE, &usual);
    signal(SIGXFSZ, SIG_IGN);
    setrlimit(RLIMIT_FSIZE, &(struct rlimit){4, usual.rlim_max});
    bool written = file_write("link", "much newer", 10, &why);
    written |= file_write("scores", "much newer", 10, &why);
    setrlimit(RLIMIT_FSIZE, &usual);

    assert_false(written);
    assert_contains(why.text, "cannot write scores: ");
    assert_holds("scores", "old");
    assert_int_equal(count_files(), 2);
}

TEST(a_writer_that_is_killed_leaves_the_old_file_and_nothing_else) {
    scratch_write("map", "old");
    pid_t writer = fork();
    if (writer == 0) {
        atomic_file out;
        if (atomic_file_open(&out, "map", 0, &why) && fputs("new", out.stream) >= 0 &&
            atomic_file_finish(&out, &why))
            raise(SIGKILL);
        _exit(EXIT_FAILURE);
    }
    int ending;
    assert_true(waitpid(writer, &ending, 0) == writer && WIFSIGNALED(ending));
    assert_holds("map", "old");
    assert_int_equal(count_files(), 1);
}

TEST(a_new_atomic_file_replaces_no_file_even_one_that_has_appeared_meanwhile) {
    atomic_file out;
    assert_true(atomic_file_open(&out, "map", ATOMIC_FILE_NEW, &why));
    scratch_write("map", "theirs");
    assert_false(atomic_file_commit(&out, &why));
    assert_false(atomic_file_open(&out, "map", ATOMIC_FILE_NEW, &why));
    assert_contains(why.text, "cannot write map: File exists");
    assert_holds("map", "theirs");
}

TEST(writing_through_a_link_keeps_the_link_and_the_files_mode) {
    assert_int_equal(symlink("real", "link"), 0);
    scratch_write("link", "old");
    assert_int_equal(chmod("real", 0640), 0);
    scratch_write("link", "new");
    assert_holds("real", "new");
    struct stat about;
    assert_true(stat("real", &about) == 0 && (about.st_mode & ACCESSPERMS) == 0640);
}

TEST(an_open_descriptor_is_added_to_and_not_replaced) {
    scratch_write("log", "earlier ");
    FILE *log = fopen("log", "ae");
    scratch_write(file_path_of("/dev/fd/%d", fileno(log)).text, "later");
    fclose(log);
    assert_holds("log", "earlier later");
}

TEST(an_output_must_be_writable_and_no_other_file_of_the_programs) {
    scratch_write("map", "mine");
    assert_true(symlink("map", "soft") == 0 && link("map", "hard") == 0);
    const char *others[] = {NULL, "", "map", "unwritten"};
    const char *refused[] = {"map", "./map", "soft", "hard", "./unwritten", ".", "no/folder", ""};
    for (int i = 0; i < COUNT_OF(refused); i++)
        assert_false(file_check_output(refused[i], others, COUNT_OF(others), &why));
    assert_true(file_check_output("stats", others, COUNT_OF(others), &why));
    assert_true(file_check_output("/dev/null", others, COUNT_OF(others), &why));
    assert_holds("map", "mine");
    assert_int_equal(count_files(), 3);
}

TEST(a_name_is_taken_beside_its_neighbour_unless_it_is_absolute) {
    assert_string_equal(file_beside("maps/a.csv", "b.png").text, "maps/b.png");
    assert_string_equal(file_beside("a.csv", "b.png").text, "b.png");
    assert_string_equal(file_beside("maps/a.csv", "/b.png").text, "/b.png");
}

TEST(a_saved_picture_has_its_size_and_an_oversized_one_is_refused) {
    static const uint8_t pixels[3 * (PICTURE_SIZE_MAX + 1)];
    bytes small, wide;
    int width, height;
    assert_true(png_file_save_rgb("small.png", pixels, 5, 3, &why));
    assert_true(png_file_save_rgb("wide.png", pixels, PICTURE_SIZE_MAX + 1, 1, &why));
    assert_true(file_read("small.png", MEGABYTE, &small, &why));
    assert_true(file_read("wide.png", MEGABYTE, &wide, &why));

    assert_true(png_file_measure(small, &width, &height, &why) && width == 5 && height == 3);
    assert_false(png_file_measure(wide, &width, &height, &why));
    assert_contains(why.text, "8193x1, and the limit is 8192");
    assert_false(png_file_measure((bytes){small.data, 20}, &width, &height, &why));
    assert_contains(why.text, "not a PNG image");
    free(small.data);
    free(wide.data);
}

static child start_shell(const char *script) {
    child shell;
    assert_true(child_start(&shell, (const char *[]){"/bin/sh", "-c", script, NULL},
                            (const char *[]){"WHO=ada", NULL}, &why));
    return shell;
}

/* Returns what the child writes next, which is empty once everything that could write has ended. */
static const char *next_output(int output) {
    static char text[64];
    memset(text, 0, sizeof text);
    assert_int_equal(poll(&(struct pollfd){.fd = output, .events = POLLIN}, 1, 60000), 1);
    assert_true(read(output, text, sizeof text - 1) >= 0);
    return text;
}

TEST(a_child_gets_input_and_a_variable_and_gives_output_and_a_status) {
    child shell = start_shell("read word; echo $word $WHO; exit 3");
    int exit_status;
    assert_false(child_has_ended(&shell, &exit_status));
    assert_int_equal(write(shell.input, "hello\n", 6), 6);
    assert_string_equal(next_output(shell.output), "hello ada\n");
    while (!child_has_ended(&shell, &exit_status))
        process_sleep_until(process_now() + 0.005);
    assert_int_equal(exit_status, 3);
    child_stop(&shell);
}

TEST(stopping_a_child_ends_what_it_started_even_if_that_resists) {
    child shell = start_shell("(trap '' TERM; echo ready; exec sleep 100) & wait");
    int output = dup(shell.output);
    assert_string_equal(next_output(output), "ready\n");
    child_stop(&shell);
    assert_string_equal(next_output(output), "");
    close(output);
}

TEST(a_logged_childs_errors_come_with_its_output) {
    child shell;
    assert_true(child_start_logged(&shell, (const char *[]){"/bin/sh", "-c", "echo oh >&2", NULL},
                                   NULL, &why));
    assert_string_equal(next_output(shell.output), "oh\n");
    child_stop(&shell);
}

TEST(a_missing_program_is_named) {
    child absent;
    assert_false(child_start(&absent, (const char *[]){"./absent", NULL}, NULL, &why));
    assert_contains(why.text, "cannot start ./absent: No such file");
}

TEST(a_path_that_is_too_long_is_never_taken_for_a_shorter_one) {
    char slashes[4095] = "";
    memset(slashes, '/', sizeof slashes - 1);
    assert_int_equal(file_status_of(file_path_of("%s.", slashes).text).type, FILE_FOLDER);
    assert_int_equal(file_status_of(file_path_of("%s./elsewhere", slashes).text).type,
                     FILE_MISSING);
    assert_int_equal(errno, ENAMETOOLONG);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        SCRATCH_TEST(what_cannot_be_read_is_named_with_the_cause),
        SCRATCH_TEST(a_write_that_fails_half_way_keeps_the_old_file_and_leaves_no_temporary_file),
        SCRATCH_TEST(a_writer_that_is_killed_leaves_the_old_file_and_nothing_else),
        SCRATCH_TEST(a_new_atomic_file_replaces_no_file_even_one_that_has_appeared_meanwhile),
        SCRATCH_TEST(writing_through_a_link_keeps_the_link_and_the_files_mode),
        SCRATCH_TEST(an_open_descriptor_is_added_to_and_not_replaced),
        SCRATCH_TEST(an_output_must_be_writable_and_no_other_file_of_the_programs),
        SCRATCH_TEST(a_name_is_taken_beside_its_neighbour_unless_it_is_absolute),
        SCRATCH_TEST(a_saved_picture_has_its_size_and_an_oversized_one_is_refused),
        SCRATCH_TEST(a_child_gets_input_and_a_variable_and_gives_output_and_a_status),
        SCRATCH_TEST(stopping_a_child_ends_what_it_started_even_if_that_resists),
        SCRATCH_TEST(a_logged_childs_errors_come_with_its_output),
        SCRATCH_TEST(a_missing_program_is_named),
        cmocka_unit_test(a_path_that_is_too_long_is_never_taken_for_a_shorter_one),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
