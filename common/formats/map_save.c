#include "common/formats/map_save.h"

#include <strings.h>

#include "common/formats/map_native.h"
#include "common/formats/tiled/writer.h"

static bool has_extension(const char *path, const char *extension) {
    return strcasecmp(file_extension(path), extension) == 0;
}

bool map_save_check_name(const char *path, problem *why) {
    return has_extension(path, ".csv") || has_extension(path, ".tmx") ||
           FAIL(why, "%s: the name must end in .csv or .tmx, which chooses the format", path);
}

bool map_save(const tilemap *map, const char *path, const file_list *inputs, bool replace,
              problem *why) {
    file_batch batch = {.inputs = inputs, .replace = replace};
    bool written =
        map_save_check_name(path, why) &&
        (has_extension(path, ".tmx") ? tiled_write : map_native_write)(map, path, &batch, why);
    return file_batch_close(&batch, written, why);
}
