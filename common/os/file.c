#include "common/os/file.h"

#include <errno.h>
#include <string.h>
#include <unistd.h>

#include "common/os/atomic_file.h"
#include "common/os/io.h"

static bool read_open_file(int file, size_t limit, bytes *contents, problem *why) {
    int64_t file_size = io_file_size(file);
    if (file_size < 0)
        return FAIL(why, "this is not an ordinary file");
    size_t size = (size_t)file_size;
    if (size > limit && limit < MEGABYTE)
        return FAIL(why, "the file is larger than the limit of %zu KiB", limit / 1024);
    if (size > limit)
        return FAIL(why, "the file is larger than the limit of %zu MB", limit / MEGABYTE);
    uint8_t *data = NEW_ARRAY(uint8_t, size + 1);
    if (read(file, data, size) != (ssize_t)size) {
        free(data);
        return FAIL(why, "the file could not be read to its end");
    }
    *contents = (bytes){data, size};
    return true;
}

bool file_read(const char *path, size_t limit, bytes *contents, problem *why) {
    int file = io_open(path, IO_OPEN_READ);
    if (file < 0)
        return FAIL(why, "%.400s: %s", path, strerror(errno));
    bool done = read_open_file(file, limit, contents, why);
    close(file);
    if (!done)
        problem_locate(why, "%s", path);
    return done;
}

bool file_write(const char *path, const void *data, size_t size, problem *why) {
    return atomic_file_write(path, 0, data, size, why);
}

bool file_check_output(const char *path, const char *const others[], int count, problem *why) {
    /* A pipe is not opened, because that would wait for its reader and then end the reader's input.
     */
    if (file_is_stream(path))
        return access(path, W_OK) == 0 || FAIL(why, "cannot write %s: %s", path, strerror(errno));
    for (int i = 0; i < count; i++)
        if (others[i] && *others[i] && file_is_same(path, others[i]))
            return FAIL(why,
                        "%.400s is in use for something else, so it is not written over; "
                        "choose another name",
                        path);
    atomic_file trial;
    bool writable = atomic_file_open(&trial, path, 0, why);
    atomic_file_discard(&trial);
    return writable;
}

bool file_to_text(bytes *contents, problem *why) {
    char *text = (char *)contents->data;
    if (strncmp(text, "\xff\xfe", 2) == 0 || strncmp(text, "\xfe\xff", 2) == 0)
        return FAIL(why, "this is UTF-16, not UTF-8 text; save it again in UTF-8");
    if (strlen(text) != contents->size)
        return FAIL(why, "this is not UTF-8 text; save it as plain text or CSV, in UTF-8");
    const char *next = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? text + 3 : text;
    for (; *next; next++) {
        if (next[0] == '\xc2' && next[1] == '\xa0') {
            *text++ = ' ';
            next++;
        } else if (*next != '\r') {
            *text++ = *next;
        } else if (next[1] != '\n') {
            *text++ = '\n';
        }
    }
    *text = '\0';
    contents->size = (size_t)(text - (char *)contents->data);
    return true;
}
