#include "common/formats/file_batch.h"

#include <assert.h>
#include <string.h>

#include "common/base/text.h"

bool file_batch_check_not_input(const file_list *inputs, const char *path, problem *why) {
    for (int i = 0; i < inputs->count; i++)
        if (file_is_same(inputs->items[i].text, path))
            return FAIL(why,
                        "%s is part of the input, which is never written over; choose another name "
                        "or folder",
                        path);
    return true;
}

static bool check_replaceable(const char *path, problem *why) {
    file_type type = file_status_of(path).type;
    return type == FILE_MISSING || type == FILE_ORDINARY ||
           FAIL(why, "cannot write %s: it is not an ordinary file", path);
}

FILE *file_batch_open(file_batch *batch, const char *path, problem *why) {
    assert(batch->count < FILE_BATCH_FILES_MAX);
    atomic_file *file = &batch->files[batch->count];
    /* A file that is in the way is refused at the end, when all such can be named at once. */
    int flags = batch->replace || file_exists(path) ? 0 : ATOMIC_FILE_NEW;
    if (!file_batch_check_not_input(batch->inputs, path, why) || !check_replaceable(path, why) ||
        !atomic_file_open(file, path, flags, why))
        return NULL;
    batch->count++;
    return file->stream;
}

bool file_batch_add(file_batch *batch, const char *path, bytes contents, problem *why) {
    bytes old = {0};
    bool same = file_read(path, contents.size, &old, why) && old.size == contents.size &&
                memcmp(old.data, contents.data, old.size) == 0;
    free(old.data);
    FILE *stream = same ? NULL : file_batch_open(batch, path, why);
    if (stream)
        fwrite(contents.data, 1, contents.size, stream);
    return same || stream;
}

static bool check_all_new(const file_batch *batch, problem *why) {
    char names[800] = "";
    int count = 0;
    for (const atomic_file *file = batch->files; file < batch->files + batch->count; file++)
        if (!(file->flags & ATOMIC_FILE_NEW))
            text_append(names, sizeof names, "%s%s", count++ ? ", " : "", file->path.text);
    return count == 0 ||
           FAIL(why,
                "%s already %s, so nothing was written; choose another name, or replace %s "
                "with --force",
                names, count == 1 ? "exists" : "exist", count == 1 ? "it" : "them");
}

bool file_batch_close(file_batch *batch, bool complete, problem *why) {
    complete = complete && (batch->replace || check_all_new(batch, why));
    for (int i = 0; i < batch->count && complete; i++)
        complete = atomic_file_finish(&batch->files[i], why);
    int first_named = batch->count;
    while (complete && first_named > 0)
        if ((complete = atomic_file_commit(&batch->files[first_named - 1], why)))
            first_named--;
    for (int i = 0; i < batch->count; i++) {
        atomic_file_discard(&batch->files[i]);
        if (!complete && !batch->replace && i >= first_named)
            file_remove(batch->files[i].target.text);
    }
    batch->count = 0;
    return complete;
}
