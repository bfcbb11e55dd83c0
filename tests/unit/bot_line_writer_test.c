/* Writing lines to a reader that may be slow. */
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "client/bot/line_writer.h"
#include "tests/support/check.h"

static int ends[2];
static line_writer writer;

static void open_pipe(void) {
    problem why;
    assert_int_equal(pipe2(ends, O_NONBLOCK), 0);
    assert_true(line_writer_open(&writer, ends[1], &why));
}

static void close_pipe(void) {
    line_writer_close(&writer);
    close(ends[0]);
    close(ends[1]);
}

static const char *take(size_t most) {
    static char taken[1 << 16];
    line_writer_flush(&writer);
    ssize_t size = read(ends[0], taken, most);
    taken[size > 0 ? size : 0] = '\0';
    return taken;
}

TEST(an_unread_line_can_be_withdrawn_even_from_the_pipe) {
    open_pipe();
    line_writer_add(&writer, "welcome");
    line_writer_add(&writer, "old view");
    assert_string_equal(take(3), "wel");
    assert_true(line_writer_withdraw(&writer));
    line_writer_add(&writer, "new view");
    assert_string_equal(take(100), "come\nnew view\n");
    assert_false(line_writer_withdraw(&writer));
    close_pipe();
}

TEST(a_line_that_has_been_begun_is_finished) {
    open_pipe();
    line_writer_add(&writer, "old view");
    assert_string_equal(take(1), "o");
    assert_false(line_writer_withdraw(&writer));
    line_writer_add(&writer, "new view");
    assert_string_equal(take(100), "ld view\nnew view\n");
    close_pipe();
}

TEST(a_line_longer_than_the_pipe_arrives_whole) {
    static char huge[300001];
    memset(huge, 'x', sizeof huge - 1);
    open_pipe();
    line_writer_add(&writer, huge);
    line_writer_flush(&writer);
    assert_true(line_writer_withdraw(&writer));
    line_writer_add(&writer, huge);
    size_t total = 0;
    for (const char *part; *(part = take(10000));)
        total += strlen(part);
    assert_int_equal(total, sizeof huge);
    close_pipe();
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_unread_line_can_be_withdrawn_even_from_the_pipe),
        cmocka_unit_test(a_line_that_has_been_begun_is_finished),
        cmocka_unit_test(a_line_longer_than_the_pipe_arrives_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
