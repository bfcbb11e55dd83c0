/* Files that make one map, written all together or not at all. */
#ifndef COMMON_MAP_BUNDLE_H
#define COMMON_MAP_BUNDLE_H

#include <stdio.h>

#include "common/map/map_source.h"

enum { BUNDLE_FILES_MAX = MAP_LAYERS_MAX + 2 };

typedef struct bundle {
    const file_list *inputs; /* These are never written over. */
    struct bundle_file {
        file_path path, draft;
        FILE *stream;
    } files[BUNDLE_FILES_MAX];
    int count;
} bundle;

/* A stream into a draft beside `path`, which the bundle closes; or NULL. */
FILE *bundle_open(bundle *out, const char *path, problem *why);

/* Adds a whole file, unless the one at `path` holds the same already. */
bool bundle_add(bundle *out, const char *path, bytes contents, problem *why);

/* If `complete`, and all was written, moves the drafts into place, the first one last. Otherwise
 * removes them. */
bool bundle_close(bundle *out, bool complete, problem *why);

/* Fails if `path` is one of `inputs`, under any name. */
bool bundle_check_not_input(const file_list *inputs, const char *path, problem *why);

#endif
