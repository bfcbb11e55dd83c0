/* A page's files are in its own memory, where nothing else runs while one is written and no crash
 * leaves half of it. The page copies them to the browser's storage between frames. */
#include <errno.h>
#include <string.h>

#include "common/os/atomic_file.h"

static bool cannot_write(const atomic_file *self, problem *why) {
    return FAIL(why, "cannot write %s: %s", self->path.text, strerror(errno));
}

bool atomic_file_open(atomic_file *self, const char *path, int flags, problem *why) {
    *self = (atomic_file){.flags = flags,
                          .path = file_path_of("%s", path),
                          .temporary = file_path_of("%s.part", path)};
    self->stream = fopen(self->temporary.text, "wb");
    return self->stream || cannot_write(self, why);
}

bool atomic_file_finish(atomic_file *self, problem *why) {
    return (fflush(self->stream) == 0 && !ferror(self->stream)) || cannot_write(self, why);
}

bool file_rename_unless_taken(const char *from, const char *to) {
    if (file_status_of(to).type == FILE_MISSING)
        return rename(from, to) == 0;
    errno = EEXIST;
    return false;
}

static bool take_name(const atomic_file *self) {
    return self->flags & ATOMIC_FILE_NEW
               ? file_rename_unless_taken(self->temporary.text, self->path.text)
               : rename(self->temporary.text, self->path.text) == 0;
}

bool atomic_file_commit(atomic_file *self, problem *why) {
    bool done = atomic_file_finish(self, why) && (take_name(self) || cannot_write(self, why));
    atomic_file_discard(self);
    return done;
}

void atomic_file_discard(atomic_file *self) {
    if (!self->stream)
        return;
    fclose(self->stream);
    self->stream = NULL;
    file_remove(self->temporary.text);
}
