/* A file that is being written. It takes its name only when it is whole and on the disk, so that no
 * crash, kill or full disk leaves half a file or harms an older one. */
#ifndef COMMON_OS_ATOMIC_FILE_H
#define COMMON_OS_ATOMIC_FILE_H

#include <stdio.h>

#include "common/os/file_path.h"

typedef enum atomic_file_flag {
    ATOMIC_FILE_NEW = 1, /* The commit fails, and replaces nothing, if the name is taken by then. */
    ATOMIC_FILE_PRIVATE =
        2, /* Only its user can read it. Otherwise it keeps an older file's mode. */
} atomic_file_flag;

typedef struct atomic_file {
    /* The caller writes to this. A failure to write shows at atomic_file_finish or
     * atomic_file_commit. */
    FILE *stream;
    int flags;
    bool direct;         /* It is a pipe or a device, which is written as it is. */
    file_path path;      /* The path as the caller gave it. */
    file_path target;    /* Where `path` leads, past any symbolic links. */
    file_path temporary; /* It is empty while the new file has no name. */
} atomic_file;

bool atomic_file_open(atomic_file *self, const char *path, int flags, problem *why);
/* Puts what was written on the disk, so that several files can be checked before any is named. */
bool atomic_file_finish(atomic_file *self, problem *why);
/* Finishes the file and gives it its name. Whether or not that works, it is then closed. */
bool atomic_file_commit(atomic_file *self, problem *why);
/* Closes the file and leaves no trace of it. Does nothing to one that is closed. */
void atomic_file_discard(atomic_file *self);

/* Opens, writes and commits a file in one call. */
static inline bool atomic_file_write(const char *path, int flags, const void *data, size_t size,
                                     problem *why) {
    atomic_file out;
    if (!atomic_file_open(&out, path, flags, why))
        return false;
    fwrite(data, 1, size, out.stream);
    return atomic_file_commit(&out, why);
}

/* A failure leaves its cause in `errno`, which is EEXIST if `to` is taken. */
bool file_rename_unless_taken(const char *from, const char *to);

#endif
