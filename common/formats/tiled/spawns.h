/* Spawns and pickup spots, from a Tiled map's objects and marked tiles. */
#ifndef COMMON_FORMATS_TILED_SPAWNS_H
#define COMMON_FORMATS_TILED_SPAWNS_H

#include "common/formats/tiled/document.h"

typedef enum tiled_place {
    PLACE_NONE,
    PLACE_SPAWN,
    PLACE_PICKUP,
    /* A spawn of enemies or the like, which players use only if they have none. */
    PLACE_OTHER_SPAWN,
} tiled_place;

/* Decides by the object's class, its name, a property, or else its layer's name. */
tiled_place tiled_place_of(const tiled_document *document, const tiled_layer *layer,
                           const tiled_object *object);

/* Whether each of a layer's tiles marks a spawn. */
bool tiled_layer_marks_spawns(const tiled_document *document, const tiled_layer *layer);

/* The map must have its walls. A place that is not on the floor is left out, with a warning. */
bool tiled_places_add(const tiled_document *document, tilemap *map, problem *why);

#endif
