/* Whether a layer, tile or object of a Tiled map is marked as a special cell or a marker.
 *
 * Maps that were made for other games have layers called "Crates" and "Pits" too. So names, classes
 * and the usual properties count only in a map that asks for that, by FEATURE_PROPERTY. On the
 * thing itself, that property always counts. */
#ifndef COMMON_FORMATS_TILED_FEATURE_MARKS_H
#define COMMON_FORMATS_TILED_FEATURE_MARKS_H

#include "common/formats/tiled/tree.h"

#define FEATURE_PROPERTY "orbyard"

typedef struct tiled_feature {
    enum { FEATURE_NONE, FEATURE_CELL, FEATURE_MARKER } type;
    cell_kind cell;
    marker_kind marker;
} tiled_feature;

bool tiled_map_names_features(const cJSON *map);

/* `by_name` is what tiled_map_names_features says. It fails for a mark that makes no sense. */
bool tiled_feature_of(const cJSON *node, bool by_name, tiled_feature *feature, problem *why);

/* An object's name, unless that only says what kind of thing it is, as "Zone 2" does. "Zone A"
 * gives "A". */
const char *tiled_marker_name(const cJSON *object);
/* The team's letter in a name such as "Base B", or "". */
const char *tiled_marker_team(const cJSON *object);

/* A conveyor's tile carries the way that its picture points, however it is flipped or turned. These
 * leave any other kind as it is. */
cell_kind tiled_kind_flipped(cell_kind kind, uint32_t gid);
cell_kind tiled_kind_turned(cell_kind kind, int quarters);
/* The kind that the flips of `gid` make into this one. */
cell_kind tiled_kind_unflipped(cell_kind kind, uint32_t gid);

#endif
