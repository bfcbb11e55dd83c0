#include "common/map/map_save.h"

#include <strings.h>

#include "common/map/native_writer.h"

bool map_save(const tilemap *map, const char *path, const file_list *inputs, problem *why) {
    if (strcasecmp(file_extension(path), ".csv") != 0)
        return FAIL(why, "%s: the name must end in .csv, which chooses the format", path);
    bundle out = {.inputs = inputs};
    return bundle_close(&out, native_write(map, path, &out, why), why);
}
