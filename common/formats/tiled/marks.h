/* What marks a part of a Tiled map as solid: the names from --walls, or else the conventions. */
#ifndef COMMON_FORMATS_TILED_MARKS_H
#define COMMON_FORMATS_TILED_MARKS_H

#include "common/formats/tiled/document.h"

typedef enum tiled_verdict {
    VERDICT_NONE,
    VERDICT_OPEN,   /* A property or a name says so, which outweighs all else. */
    VERDICT_LIKELY, /* A layer whose name says that it shows walls. */
    VERDICT_SOLID,
} tiled_verdict;

typedef struct tiled_mark {
    tiled_verdict verdict;
    const char *kind, *name; /* As in: layer 'Walls'. The name may be NULL. */
} tiled_mark;

tiled_mark tiled_mark_layer(const tiled_document *document, const tiled_layer *layer);
tiled_mark tiled_mark_object(const tiled_document *document, const tiled_object *object);
/* In step with the document's list of tiles. The caller frees them. */
tiled_mark *tiled_mark_tiles(const tiled_document *document);

/* For a message about what --walls could name. */
typedef struct layer_names {
    char text[400];
} layer_names;
layer_names tiled_layer_names(const tiled_document *document);

/* Fails for a name from --walls that nothing in the map has. */
bool tiled_marks_check_names(const tiled_document *document, problem *why);

#endif
