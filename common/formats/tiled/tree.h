/* Any of Tiled's files, XML or JSON, as one tree in the shape of its JSON format. The exception is
 * that a layer's `data` is always text. The accessors take NULL for an empty node. */
#ifndef COMMON_FORMATS_TILED_TREE_H
#define COMMON_FORMATS_TILED_TREE_H

#include <cJSON.h>

#include "common/formats/map_source.h"
#include "common/formats/tiled/xml.h"

/* `type` is what the file must hold: "map", "tileset" or "template". NULL after a failure. Parsing
 * changes the text. */
cJSON *tiled_tree_parse(char *text, const char *type, problem *why);
cJSON *tiled_tree_read(const map_source *source, const char *path, const char *type, problem *why);

cJSON *tiled_get(const cJSON *node, const char *key);
/* The first member of a list, which links to the `next`; or NULL. */
cJSON *tiled_first(const cJSON *node, const char *key);
/* The same, for the lists that were objects before Tiled 1.2: those of tiles and of properties. */
cJSON *tiled_first_member(const cJSON *node, const char *key);
/* Returns "" if the node has no such text. */
const char *tiled_text(const cJSON *node, const char *key);
/* These two are only for the keys whose range parsing has checked, which tree.c lists. */
double tiled_number(const cJSON *node, const char *key, double otherwise);
int tiled_int(const cJSON *node, const char *key, int otherwise);
bool tiled_is_true(const cJSON *value);
bool tiled_is_visible(const cJSON *node);

/* What Tiled calls a class, and called a type before version 1.9. */
const char *tiled_class(const cJSON *node);
/* The value of a custom property, whose name may be in any letter case; or NULL. */
const cJSON *tiled_property(const cJSON *node, const char *name);
const char *tiled_property_text(const cJSON *node, const char *name);

/* Visits a node's custom properties, and then those of its template that it does not replace. It
 * starts with only its `node` set. */
typedef struct tiled_property_cursor {
    const cJSON *node, *next;
    int lists_begun;
    const char *name;
    const cJSON *value; /* May be NULL. */
} tiled_property_cursor;
bool tiled_next_property(tiled_property_cursor *cursor);
/* Before tiles had classes, mappers gave them a property such as type = wall. Returns the value if
 * the property is such a one, or else NULL. */
const char *tiled_property_as_class(const tiled_property_cursor *property);

#endif
