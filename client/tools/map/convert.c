/* orbyard-map convert IN OUT */
#include "client/tools/map/command.h"
#include "common/formats/map_file.h"
#include "common/formats/map_save.h"

bool command_convert(const request *request, problem *why) {
    const char *output = command_output(request->operands[1]);
    tilemap map;
    if (!map_load(&request->source, &map, why))
        return false;
    command_begin_writing();
    bool done = map_save(&map, output, request->source.files, request->force, why);
    tilemap_free(&map);
    return done;
}
