/* Writing our own format: NAME.csv, and NAME.ini with its layers and tileset if there are any. */
#ifndef COMMON_FORMATS_NATIVE_WRITER_H
#define COMMON_FORMATS_NATIVE_WRITER_H

#include "common/formats/bundle.h"

bool native_write(const tilemap *map, const char *path, bundle *out, problem *why);

#endif
