/* Tiled's XML, read by expat into the tree that its JSON would give. */
#ifndef COMMON_FORMATS_TILED_XML_H
#define COMMON_FORMATS_TILED_XML_H

#include <cJSON.h>

#include "common/base/problem.h"

/* Attributes stay text. NULL after a failure. */
cJSON *tiled_xml_parse(const char *text, problem *why);

#endif
