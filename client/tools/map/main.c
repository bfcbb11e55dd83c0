/* orbyard-map: checks, converts, draws and makes maps, and finds paths on them. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "client/tools/map/command.h"
#include "common/map/station.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/subcommand.h"

static const struct {
    subcommand about;
    command *run;
} commands[] = {
    {{"check", "FILE", "say whether a map is sound, and how large"}, command_check},
    {{"path", "FILE X0 Y0 X1 Y1", "find a shortest path between two cells"}, command_path},
    {{"scen", "MAP SCEN", "check and time the queries of a Moving AI scenario"}, command_scen},
    {{"convert", "IN OUT", "save a map of any format as .csv or .tmx"}, command_convert},
    {{"render", "IN OUT.png", "draw a map"}, command_render},
    {{"generate", "OUT", "make an arena or a station, as .csv or .tmx"}, command_generate},
};

static text_list read_options(request *request, int argc, const char **argv) {
    // clang-format off
    const option table[] = {
        {"json", NULL, "print the result as JSON", .flag = &request->json},
        {"walls", "NAME", "in a map from Tiled, a layer, object or property that blocks; in a CSV of tile numbers, also a number; may be repeated", .texts = &request->source.walls},
        {"tileset", "PNG", "use this image in place of the map's own", .text = &request->source.tileset},
        {"tile-size", "N", "the size of its tiles, in pixels (default 16)", .integer = &request->source.tile_size, .low = 1, .high = TILE_SIZE_MAX},
        {"neighbours", "4|8", "the steps that a path may take (default 8)", .integer = &request->neighbours, .low = 4, .high = 8},
        {"from", "X,Y", "render: draw a shortest path from this cell", .text = &request->from},
        {"to", "X,Y", "render: to this one", .text = &request->to},
        {"places", NULL, "render: mark the spawns, pickup spots, markers and teleporter pairs", .flag = &request->places},
        {"scale", "N", "render: pixels a cell (default: to fit 2048)", .integer = &request->scale, .low = 1, .high = TILE_SIZE_MAX},
        {"force", NULL, "generate, convert, render: replace files that exist", .flag = &request->force},
        {"size", "WxH", "generate: in cells (default 64x44)", .text = &request->size},
        {"plain", NULL, "generate: only floor and walls, with no special cells or markers", .flag = &request->plain},
        {"players", "N", "generate: a station of named districts that suits so many, in place of an arena", .integer = &request->players, .low = 1, .high = STATION_PLAYERS_MAX},
        {"teams", "N", "generate: the station has bases and zones for 2 to 4 teams", .integer = &request->teams, .low = 2, .high = STATION_TEAMS_MAX},
        {"seed", "N", "generate: which map (default: a new one)", .integer = &request->seed, .high = INT32_MAX},
    };
    // clang-format on
    const char *usage = subcommands_usage(SUBCOMMANDS(commands));
    text_list words =
        options_parse(&(options_def){"orbyard-map", usage, table, COUNT_OF(table)}, argc, argv);
    if (request->neighbours % 4 != 0)
        options_reject("--neighbours must be 4 or 8");
    return words;
}

int main(int argc, const char **argv) {
    process_fail_on_signals();
    file_list inputs = {0};
    request request = {.source.files = &inputs, .neighbours = 8, .seed = -1};
    text_list words = read_options(&request, argc, argv);
    command *run = commands[subcommands_choose(SUBCOMMANDS(commands), words)].run;
    request.operands = words.items + 1;
    request.source.name = request.operands[0];

    problem why;
    bool done = run(&request, &why);
    if (done && (fflush(stdout) != 0 || ferror(stdout)))
        done = FAIL(&why, "cannot write the result: %s", strerror(errno));
    if (!done)
        log_error("%s", why.text);
    free(request.source.walls.items);
    free(inputs.items);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
