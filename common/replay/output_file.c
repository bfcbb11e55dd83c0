#include "common/replay/output_file.h"

#include <errno.h>
#include <string.h>

#include "common/os/atomic_file.h"
#include "common/os/date.h"
#include "common/os/io.h"

static bool cannot_write(const output_file *file, problem *why) {
    return FAIL(why, "cannot write %s: %s", file->path.text, strerror(errno));
}

static bool holds_something_else(const char *path) {
    if (file_status_of(path).type != FILE_ORDINARY)
        return false;
    char start[SIGNATURE_SIZE];
    int old = io_open(path, IO_OPEN_READ);
    ptrdiff_t size = old < 0 ? -1 : io_read(old, start, sizeof start);
    io_close(old);
    return size < 0 || memcmp(start, REPLAY_SIGNATURE, (size_t)size) != 0;
}

static bool open_for_writing(output_file *file, io_mode mode) {
    file->descriptor = io_open(file->path.text, mode);
    return file->descriptor >= 0;
}

bool output_file_check(const output_file *file, problem *why) {
    if (!file_is_stream(file->path.text) && holds_something_else(file->path.text))
        return FAIL(why, "%s is not a replay, so it is not written over; choose another name",
                    file->path.text);
    return file_check_output(file->path.text, NULL, 0, why);
}

static file_path with_suffix(const char *path, const char *suffix) {
    return file_path_of("%s%s%s", file_without_extension(path).text, suffix, file_extension(path));
}

static file_path numbered(const char *path, int number) {
    return with_suffix(path, number > 1 ? file_path_of("-%d", number).text : "");
}

/* A program that is still writing the older one loses nothing, because it has the file open. */
static bool move_aside(const char *path) {
    file_status status = file_status_of(path);
    if (status.type == FILE_MISSING)
        return errno == ENOENT;
    date_text when = date_to_file_name((int64_t)status.modified);
    file_path aside = with_suffix(path, file_path_of("_%s", when.text).text);
    for (int number = 1; !file_rename_unless_taken(path, numbered(aside.text, number).text);
         number++)
        if (errno != EEXIST)
            return errno == ENOENT;
    return true;
}

bool output_file_replace(output_file *file, problem *why) {
    if (!output_file_check(file, why))
        return false;
    if (file_is_stream(file->path.text))
        return open_for_writing(file, IO_OPEN_APPEND) || cannot_write(file, why);
    file->path = file_follow_links(file->path.text);
    while (!open_for_writing(file, IO_OPEN_NEW))
        if (errno != EEXIST || !move_aside(file->path.text))
            return cannot_write(file, why);
    return true;
}

bool output_file_create(output_file *file, problem *why) {
    file_path wanted = file->path;
    file_make_folders_for(wanted.text);
    for (int number = 2; !open_for_writing(file, IO_OPEN_NEW); number++) {
        if (errno != EEXIST)
            return cannot_write(file, why);
        file->path = numbered(wanted.text, number);
    }
    return true;
}

static bool write_all(const output_file *file, bytes data, problem *why) {
    return io_write_all(file->descriptor, data.data, data.size) || cannot_write(file, why);
}

static bool repeats(bytes *last, bytes contents) {
    if (last->data && last->size == contents.size &&
        memcmp(last->data, contents.data, contents.size) == 0)
        return true;
    free(last->data);
    *last = bytes_copy(contents.data, contents.size);
    return false;
}

bool output_file_write(output_file *file, const chunk *header, bytes contents, problem *why) {
    if ((header->type == CHUNK_TILESET && repeats(&file->tileset, contents)) ||
        (header->type == CHUNK_GRID && repeats(&file->grid, contents)))
        return true;
    uint8_t preamble[PREAMBLE_SIZE];
    chunk_write_preamble(preamble);
    if (header->type == CHUNK_HEAD && !write_all(file, (bytes){preamble, sizeof preamble}, why))
        return false;
    free(file->packed.data);
    file->packed = chunk_pack(header, contents);
    return write_all(file, file->packed, why);
}

bool output_file_close(output_file *file, problem *why) {
    int descriptor = file->descriptor;
    free(file->tileset.data);
    free(file->grid.data);
    free(file->packed.data);
    *file = (output_file){file->path, .descriptor = -1};
    return io_close(descriptor) || cannot_write(file, why);
}
