#include "common/map/map_save.h"

#include <strings.h>

#include "common/map/native_writer.h"

bool map_save_check_name(const char *path, problem *why) {
    return strcasecmp(file_extension(path), ".csv") == 0 ||
           FAIL(why, "%s: the name must end in .csv, which chooses the format", path);
}

bool map_save(const tilemap *map, const char *path, const file_list *inputs, problem *why) {
    if (!map_save_check_name(path, why))
        return false;
    bundle out = {.inputs = inputs};
    return bundle_close(&out, native_write(map, path, &out, why), why);
}
