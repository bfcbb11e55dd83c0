/* The files that make one map, written all together or not at all. */
#ifndef COMMON_FORMATS_FILE_BATCH_H
#define COMMON_FORMATS_FILE_BATCH_H

#include "common/formats/map_source.h"
#include "common/os/atomic_file.h"

enum { FILE_BATCH_FILES_MAX = MAP_LAYERS_MAX + 2 };

typedef struct file_batch {
    const file_list *inputs; /* These are never written over. */
    bool replace;            /* Whether any other file may be written over. */
    atomic_file files[FILE_BATCH_FILES_MAX];
    int count;
} file_batch;

/* Returns a stream for the new contents of `path`, which the batch closes; or NULL. */
FILE *file_batch_open(file_batch *batch, const char *path, problem *why);

/* Adds a whole file, unless the one at `path` holds the same already. */
bool file_batch_add(file_batch *batch, const char *path, bytes contents, problem *why);

/* Gives the files their names, the first one last, if `complete` is set, all was written, and no
 * file is in the way. Otherwise it discards them. */
bool file_batch_close(file_batch *batch, bool complete, problem *why);

/* Fails if `path` is one of `inputs`, under any name. */
bool file_batch_check_not_input(const file_list *inputs, const char *path, problem *why);

#endif
