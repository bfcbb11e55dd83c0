#include "common/replay/outfile.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/stat.h>
#include <time.h>
#include <unistd.h>

static bool cannot_write(const outfile *out, problem *why) {
    return FAIL(why, "cannot write %s: %s", out->path.text, strerror(errno));
}

static bool holds_something_else(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0 || !S_ISREG(status.st_mode))
        return false;
    char start[SIGNATURE_SIZE];
    int old = open(path, O_RDONLY | O_CLOEXEC);
    ssize_t size = old < 0 ? -1 : read(old, start, sizeof start);
    if (old >= 0)
        close(old);
    return size < 0 || memcmp(start, REPLAY_SIGNATURE, (size_t)size) != 0;
}

static bool open_for_writing(outfile *out, int flags) {
    out->descriptor = open(out->path.text, O_WRONLY | O_CREAT | O_CLOEXEC | flags, 0666);
    return out->descriptor >= 0;
}

bool outfile_check(const outfile *out, problem *why) {
    if (!file_is_stream(out->path.text) && holds_something_else(out->path.text))
        return FAIL(why, "%s is not a replay, so it is not written over; choose another name",
                    out->path.text);
    return file_check_output(out->path.text, NULL, 0, why);
}

static file_path with_suffix(const char *path, const char *suffix) {
    return file_path_of("%s%s%s", file_without_extension(path).text, suffix, file_extension(path));
}

static file_path numbered(const char *path, int number) {
    return with_suffix(path, number > 1 ? file_path_of("-%d", number).text : "");
}

/* A program that is still writing the older one loses nothing, because it has the file open. */
static bool move_aside(const char *path) {
    struct stat status;
    if (stat(path, &status) != 0)
        return errno == ENOENT;
    char when[32];
    strftime(when, sizeof when, "_%F_%H.%M.%S", localtime_r(&status.st_mtime, &(struct tm){0}));
    file_path aside = with_suffix(path, when);
    for (int number = 1; !file_rename_unless_taken(path, numbered(aside.text, number).text);
         number++)
        if (errno != EEXIST)
            return errno == ENOENT;
    return true;
}

bool outfile_replace(outfile *out, problem *why) {
    if (!outfile_check(out, why))
        return false;
    if (file_is_stream(out->path.text))
        return open_for_writing(out, O_APPEND) || cannot_write(out, why);
    out->path = file_follow_links(out->path.text);
    while (!open_for_writing(out, O_EXCL))
        if (errno != EEXIST || !move_aside(out->path.text))
            return cannot_write(out, why);
    return true;
}

bool outfile_create(outfile *out, problem *why) {
    file_path wanted = out->path;
    file_make_folders_for(wanted.text);
    for (int number = 2; !open_for_writing(out, O_EXCL); number++) {
        if (errno != EEXIST)
            return cannot_write(out, why);
        out->path = numbered(wanted.text, number);
    }
    return true;
}

static bool write_all(const outfile *out, bytes data, problem *why) {
    for (size_t done = 0; done < data.size;) {
        ssize_t size = write(out->descriptor, data.data + done, data.size - done);
        if (size < 0 && errno != EINTR)
            return cannot_write(out, why);
        done += size > 0 ? (size_t)size : 0;
    }
    return true;
}

static bool repeats(bytes *last, bytes contents) {
    if (last->data && last->size == contents.size &&
        memcmp(last->data, contents.data, contents.size) == 0)
        return true;
    free(last->data);
    *last = bytes_copy(contents.data, contents.size);
    return false;
}

bool outfile_write(outfile *out, const chunk *header, bytes contents, problem *why) {
    if ((header->type == CHUNK_TILESET && repeats(&out->tileset, contents)) ||
        (header->type == CHUNK_GRID && repeats(&out->grid, contents)))
        return true;
    uint8_t preamble[PREAMBLE_SIZE];
    chunk_write_preamble(preamble);
    if (header->type == CHUNK_HEAD && !write_all(out, (bytes){preamble, sizeof preamble}, why))
        return false;
    free(out->packed.data);
    out->packed = chunk_pack(header, contents);
    return write_all(out, out->packed, why);
}

bool outfile_close(outfile *out, problem *why) {
    int descriptor = out->descriptor;
    free(out->tileset.data);
    free(out->grid.data);
    free(out->packed.data);
    *out = (outfile){out->path, .descriptor = -1};
    return descriptor < 0 || close(descriptor) == 0 || cannot_write(out, why);
}
