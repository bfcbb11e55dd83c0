/* The objects of a Tiled layer, and the templates that they are made from. */
#ifndef COMMON_FORMATS_TILED_OBJECTS_H
#define COMMON_FORMATS_TILED_OBJECTS_H

#include "common/formats/tiled/document.h"

bool tiled_objects_read(tiled_document *document, tiled_layer *layer, problem *why);

/* An object's class, or else that of its tile. */
const char *tiled_object_class(const tiled_document *document, const tiled_object *object);

#endif
