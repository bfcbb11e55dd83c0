/* Whether a layer, object or tile of a Tiled map is marked as solid: by a name from --walls, or
 * else by the usual conventions. */
#ifndef COMMON_FORMATS_TILED_SOLID_MARKS_H
#define COMMON_FORMATS_TILED_SOLID_MARKS_H

#include "common/formats/tiled/document.h"

typedef enum tiled_verdict {
    VERDICT_NONE,
    VERDICT_OPEN, /* A property or a name says that it does not block, which outweighs all else. */
    VERDICT_LIKELY, /* A layer whose name says that it shows walls. */
    VERDICT_SOLID,
} tiled_verdict;

typedef struct tiled_mark {
    tiled_verdict verdict;
    /* Where the verdict comes from, as in "the layer" and "Walls". The name may be NULL. */
    const char *kind, *name;
} tiled_mark;

tiled_mark tiled_mark_layer(const tiled_document *document, const tiled_layer *layer);
tiled_mark tiled_mark_object(const tiled_document *document, const tiled_object *object);
/* Returns a mark for each tile in the document's list. The caller frees them. */
tiled_mark *tiled_mark_tiles(const tiled_document *document);

/* The names of the layers, for a message about what --walls could name. */
typedef struct layer_names {
    char text[400];
} layer_names;
layer_names tiled_layer_names(const tiled_document *document);

/* Fails for a name from --walls that nothing in the map has. */
bool tiled_marks_check_names(const tiled_document *document, problem *why);

#endif
