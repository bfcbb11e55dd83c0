/* Files that make one map, written all together or not at all. */
#ifndef COMMON_FORMATS_BUNDLE_H
#define COMMON_FORMATS_BUNDLE_H

#include "common/formats/map_source.h"
#include "common/os/draft.h"

enum { BUNDLE_FILES_MAX = MAP_LAYERS_MAX + 2 };

typedef struct bundle {
    const file_list *inputs; /* These are never written over. */
    bool replace;            /* Otherwise no file is. */
    draft files[BUNDLE_FILES_MAX];
    int count;
} bundle;

/* A stream into a draft of `path`, which the bundle closes; or NULL. */
FILE *bundle_open(bundle *out, const char *path, problem *why);

/* Adds a whole file, unless the one at `path` holds the same already. */
bool bundle_add(bundle *out, const char *path, bytes contents, problem *why);

/* If `complete`, all was written, and no file is in the way, gives the drafts their names, the
 * first one last. Otherwise discards them. */
bool bundle_close(bundle *out, bool complete, problem *why);

/* Fails if `path` is one of `inputs`, under any name. */
bool bundle_check_not_input(const file_list *inputs, const char *path, problem *why);

#endif
