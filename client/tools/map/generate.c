/* orbyard-map generate OUT */
#include "client/tools/map/command.h"
#include "common/base/text.h"
#include "common/formats/map_save.h"
#include "common/map/generator.h"
#include "common/map/station.h"
#include "common/os/process.h"
#include "common/program/log.h"

static tilemap make_station(const request *request, uint64_t seed) {
    if (request->size || request->plain)
        options_reject("--size and --plain are for an arena; a station's size follows --players");
    return station_generate(&(station_def){request->players, request->teams, seed});
}

static tilemap make_arena(const request *request, uint64_t seed, problem *why) {
    if (request->teams)
        options_reject("--teams is for a station, and needs --players");
    int width, height;
    if (!text_to_pair(request->size ? request->size : "64x44", GENERATOR_SIZE_MIN, MAP_SIZE_MAX,
                      &width, &height, why))
        options_reject("--size: %s", why->text);
    return (request->plain ? generator_arena : generator_equipped_arena)(width, height, seed);
}

bool command_generate(const request *request, problem *why) {
    const char *output = command_output(request->operands[0]);
    int seed = request->seed < 0 ? (int)(process_fresh_seed() % 1000000) : request->seed;
    tilemap map = request->players ? make_station(request, (uint64_t)seed)
                                   : make_arena(request, (uint64_t)seed, why);
    command_begin_writing();
    bool saved = map_save(&map, output, &(file_list){0}, request->force, why);
    if (saved && request->seed < 0)
        log_info("--seed %d makes this map again", seed);
    tilemap_free(&map);
    return saved;
}
