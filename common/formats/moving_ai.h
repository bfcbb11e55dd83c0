/* The grids of the Moving AI pathfinding benchmarks. */
#ifndef COMMON_FORMATS_MOVING_AI_H
#define COMMON_FORMATS_MOVING_AI_H

#include "common/map/tilemap.h"

/* Both take text with LF line ends. The caller frees `map` even after a failure. */
bool moving_ai_recognise(const char *text);
bool moving_ai_parse(const char *text, tilemap *map, problem *why);

#endif
