#include "common/map/bundle.h"

#include <assert.h>
#include <errno.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool bundle_check_not_input(const file_list *inputs, const char *path, problem *why) {
    struct stat output, input;
    if (stat(path, &output) != 0)
        return true;
    for (int i = 0; i < inputs->count; i++)
        if (stat(inputs->items[i].text, &input) == 0 && input.st_dev == output.st_dev &&
            input.st_ino == output.st_ino)
            return FAIL(why,
                        "%s is part of the input, which is never written over; choose another name "
                        "or folder",
                        path);
    return true;
}

static bool cannot_write(const char *path, problem *why) {
    return FAIL(why, "cannot write %s: %s", path, strerror(errno));
}

static bool check_replaceable(const char *path, problem *why) {
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           FAIL(why, "cannot write %s: it is not an ordinary file", path);
}

FILE *bundle_open(bundle *out, const char *path, problem *why) {
    assert(out->count < BUNDLE_FILES_MAX);
    if (!bundle_check_not_input(out->inputs, path, why) || !check_replaceable(path, why))
        return NULL;
    struct bundle_file *file = &out->files[out->count];
    file->path = file_path_of("%s", path);
    file->draft = file_path_of("%s.%d.part", path, (int)getpid());
    file->stream = fopen(file->draft.text, "wbe");
    if (file->stream)
        out->count++;
    else
        cannot_write(path, why);
    return file->stream;
}

bool bundle_add(bundle *out, const char *path, bytes contents, problem *why) {
    bytes old = {0};
    bool same = file_read(path, contents.size, &old, why) && old.size == contents.size &&
                memcmp(old.data, contents.data, old.size) == 0;
    free(old.data);
    FILE *stream = same ? NULL : bundle_open(out, path, why);
    if (stream)
        fwrite(contents.data, 1, contents.size, stream);
    return same || stream;
}

bool bundle_close(bundle *out, bool complete, problem *why) {
    for (struct bundle_file *file = out->files; file < out->files + out->count; file++) {
        bool written = !ferror(file->stream);
        if ((fclose(file->stream) != 0 || !written) && complete)
            complete = cannot_write(file->path.text, why);
    }
    while (out->count > 0) {
        const struct bundle_file *file = &out->files[--out->count];
        if (complete && rename(file->draft.text, file->path.text) != 0)
            complete = cannot_write(file->path.text, why);
        if (!complete)
            unlink(file->draft.text);
    }
    return complete;
}
