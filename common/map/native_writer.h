/* Writing our own format: NAME.csv, and NAME.ini with its layers and tileset if there are any. */
#ifndef COMMON_MAP_NATIVE_WRITER_H
#define COMMON_MAP_NATIVE_WRITER_H

#include "common/map/bundle.h"

bool native_write(const tilemap *map, const char *path, bundle *out, problem *why);

#endif
