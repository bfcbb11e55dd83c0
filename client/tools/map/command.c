#include "client/tools/map/command.h"

#include "common/formats/map_file.h"
#include "common/formats/map_save.h"
#include "common/os/process.h"

terrain *command_load(const request *request, problem *why) {
    tilemap map;
    return map_load(&request->source, &map, why) ? terrain_create(&map) : NULL;
}

const char *command_output(const char *name) {
    problem why;
    if (!map_save_check_name(name, &why))
        options_reject("%s", why.text);
    return name;
}

bool command_find_path(const request *request, path_finder *finder, const terrain *terrain,
                       const cell ends[2], path *found, problem *why) {
    cell from = ends[0], to = ends[1];
    if (!tilemap_check_place(&terrain->map, from, why) ||
        !tilemap_check_place(&terrain->map, to, why))
        return FAIL_AT(why, "no path");
    *found = path_find(finder, terrain,
                       &(path_query){from, to, .straight_only = request->neighbours == 4});
    return found->result == PATH_FOUND ||
           FAIL(why, "no path: walls cut %d, %d off from %d, %d", to.x, to.y, from.x, from.y);
}

void command_begin_writing(void) {
    process_catch_signals();
}
