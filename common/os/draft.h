/* A file that is being written. It takes its name only when it is whole and on the disk, so that no
 * crash, kill or full disk leaves half a file or harms an older one. */
#ifndef COMMON_OS_DRAFT_H
#define COMMON_OS_DRAFT_H

#include <stdio.h>

#include "common/os/file.h"

typedef enum draft_flag {
    DRAFT_NEW = 1,     /* The commit fails, and replaces nothing, if the name is taken by then. */
    DRAFT_PRIVATE = 2, /* Only its user can read it. Otherwise it keeps an older file's mode. */
} draft_flag;

typedef struct draft {
    FILE *stream; /* Write to this. A failure to write shows at draft_finish or draft_commit. */
    int flags;
    bool direct;         /* It is a pipe or a device, which is written as it is. */
    file_path path;      /* As the caller gave it. */
    file_path target;    /* The same, past any symbolic links. */
    file_path temporary; /* Empty while the draft has no name. */
} draft;

bool draft_open(draft *self, const char *path, int flags, problem *why);
/* Puts what was written on the disk, so that several drafts can be checked before any is named. */
bool draft_finish(draft *self, problem *why);
/* Finishes it and gives it its name. Whether or not that works, the draft is then closed. */
bool draft_commit(draft *self, problem *why);
/* Does nothing to a draft that is closed. */
void draft_discard(draft *self);

/* Opens, writes and commits one. */
bool draft_write(const char *path, int flags, const void *data, size_t size, problem *why);

#endif
