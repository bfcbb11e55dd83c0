/* A Tiled map's special cells, teleporter pairs and markers. */
#ifndef COMMON_FORMATS_TILED_FEATURES_H
#define COMMON_FORMATS_TILED_FEATURES_H

#include "common/formats/tiled/document.h"

/* On a teleporter object, the id of the one that it leads to. */
#define TARGET_PROPERTY "target"

/* Adds them to a map that has no walls yet. What is marked as one is then nothing else: such
 * objects are taken out of the document, and such layers and tiles get `is_feature`. */
bool tiled_features_take(tiled_document *document, tilemap *map, problem *why);

#endif
