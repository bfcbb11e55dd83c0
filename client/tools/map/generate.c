/* orbyard-map generate OUT */
#include "client/tools/map/command.h"
#include "common/base/text.h"
#include "common/formats/map_save.h"
#include "common/map/generator.h"
#include "common/os/process.h"
#include "common/program/log.h"

bool command_generate(const request *request, problem *why) {
    const char *output = command_output(request->operands[0]);
    int width, height, seed = request->seed;
    if (!text_to_pair(request->size, GENERATOR_SIZE_MIN, MAP_SIZE_MAX, &width, &height, why))
        options_reject("--size: %s", why->text);
    if (seed < 0)
        seed = (int)(process_fresh_seed() % 1000000);
    tilemap map = (request->plain ? generator_arena : generator_equipped_arena)(width, height,
                                                                                (uint64_t)seed);
    command_begin_writing();
    bool saved = map_save(&map, output, &(file_list){0}, request->force, why);
    if (saved && request->seed < 0)
        log_info("--seed %d makes this map again", seed);
    tilemap_free(&map);
    return saved;
}
