/* Writing NAME.tmx and its images, which read back as the same map. */
#ifndef COMMON_FORMATS_TILED_WRITER_H
#define COMMON_FORMATS_TILED_WRITER_H

#include "common/formats/file_batch.h"

bool tiled_write(const tilemap *map, const char *path, file_batch *batch, problem *why);

#endif
