/* Writing NAME.tmx and its images, which read back as the same map. */
#ifndef COMMON_MAP_TILED_WRITER_H
#define COMMON_MAP_TILED_WRITER_H

#include "common/map/bundle.h"

bool tiled_write(const tilemap *map, const char *path, bundle *out, problem *why);

#endif
