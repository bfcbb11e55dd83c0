/* Tiled's XML, read by expat into the tree that its JSON would give. */
#ifndef COMMON_FORMATS_TILED_XML_H
#define COMMON_FORMATS_TILED_XML_H

#include <cJSON.h>

#include "common/base/problem.h"

/* A file, whether XML or JSON, may hold this many values besides the cells of its layers. */
enum { TILED_VALUES_MAX = 2000000 };

/* Every attribute becomes a string, even a number. Returns NULL after a failure. */
cJSON *tiled_xml_parse(const char *text, problem *why);

#endif
