/* Saving a map, in the format that the file's extension names. */
#ifndef COMMON_FORMATS_MAP_SAVE_H
#define COMMON_FORMATS_MAP_SAVE_H

#include "common/formats/map_source.h"

bool map_save_check_name(const char *path, problem *why);

/* Writes `path`, and beside it whatever else the map needs, named after it. After a failure no file
 * has changed. Refuses to write over any of `inputs`, and unless `replace` is set, over any file.
 */
bool map_save(const tilemap *map, const char *path, const file_list *inputs, bool replace,
              problem *why);

#endif
