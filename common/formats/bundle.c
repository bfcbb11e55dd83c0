#include "common/formats/bundle.h"

#include <assert.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/text.h"

bool bundle_check_not_input(const file_list *inputs, const char *path, problem *why) {
    for (int i = 0; i < inputs->count; i++)
        if (file_is_same(inputs->items[i].text, path))
            return FAIL(why,
                        "%s is part of the input, which is never written over; choose another name "
                        "or folder",
                        path);
    return true;
}

static bool check_replaceable(const char *path, problem *why) {
    struct stat status;
    return stat(path, &status) != 0 || S_ISREG(status.st_mode) ||
           FAIL(why, "cannot write %s: it is not an ordinary file", path);
}

FILE *bundle_open(bundle *out, const char *path, problem *why) {
    assert(out->count < BUNDLE_FILES_MAX);
    draft *file = &out->files[out->count];
    /* A file that is in the way is refused at the end, when all such can be named at once. */
    int flags = out->replace || file_exists(path) ? 0 : DRAFT_NEW;
    if (!bundle_check_not_input(out->inputs, path, why) || !check_replaceable(path, why) ||
        !draft_open(file, path, flags, why))
        return NULL;
    out->count++;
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

static bool check_all_new(const bundle *out, problem *why) {
    char names[800] = "";
    int count = 0;
    for (const draft *file = out->files; file < out->files + out->count; file++)
        if (!(file->flags & DRAFT_NEW))
            text_append(names, sizeof names, "%s%s", count++ ? ", " : "", file->path.text);
    return count == 0 ||
           FAIL(why,
                "%s already %s, so nothing was written; choose another name, or replace %s "
                "with --force",
                names, count == 1 ? "exists" : "exist", count == 1 ? "it" : "them");
}

bool bundle_close(bundle *out, bool complete, problem *why) {
    complete = complete && (out->replace || check_all_new(out, why));
    for (int i = 0; i < out->count && complete; i++)
        complete = draft_finish(&out->files[i], why);
    int first_named = out->count;
    while (complete && first_named > 0)
        if ((complete = draft_commit(&out->files[first_named - 1], why)))
            first_named--;
    for (int i = 0; i < out->count; i++) {
        draft_discard(&out->files[i]);
        if (!complete && !out->replace && i >= first_named)
            unlink(out->files[i].target.text);
    }
    out->count = 0;
    return complete;
}
