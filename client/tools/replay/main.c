/* orbyard-replay: says what a replay holds, turns it into JSON, and draws its heat map. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "client/tools/replay/command.h"
#include "common/base/text.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/subcommand.h"

static const struct {
    subcommand about;
    command *run;
} commands[] = {
    {{"info", "FILE", "say what a replay holds, and whether it is sound"}, command_info},
    {{"export", "FILE", "print it as JSON lines, as bots see a match"}, command_export},
    {{"heatmap", "FILE OUT.png", "draw where characters went and died"}, command_heatmap},
};

static int read_filter(const char *flag, const char *word, const char *const *names, int count) {
    int row = ANY;
    problem why;
    if (word && !TEXT_TO_ROW(word, names, count, &row, &why))
        options_reject("--%s: %s", flag, why.text);
    return row;
}

static text_list read_options(request *request, int argc, const char **argv) {
    const char *chassis = NULL, *cause = NULL;
    // clang-format off
    const option table[] = {
        {"json", NULL, "info: print the result as JSON", .flag = &request->json},
        {"chapter", "N", "heatmap: start at this chapter, and draw its map (default 1)", .integer = &request->chapter, .low = 1, .high = INT32_MAX},
        {"scale", "N", "heatmap: pixels a cell (default: to fit 2048)", .integer = &request->scale, .low = 1, .high = TILE_SIZE_MAX},
        {"chassis", "NAME", "heatmap: only robots of this chassis", .text = &chassis},
        {"cause", "NAME", "heatmap: only deaths by this cause, such as pit", .text = &cause},
        {"force", NULL, "heatmap: replace a file that Orbyard did not draw", .flag = &request->force},
    };
    // clang-format on
    const char *usage = subcommands_usage(SUBCOMMANDS(commands));
    text_list words =
        options_parse(&(options_def){"orbyard-replay", usage, table, COUNT_OF(table)}, argc, argv);
    request->chassis = read_filter("chassis", chassis, chassis_names, CHASSIS_COUNT);
    request->cause = read_filter("cause", cause, cause_names, CAUSE_COUNT);
    return words;
}

int main(int argc, const char **argv) {
    request request = {.chapter = 1};
    text_list words = read_options(&request, argc, argv);
    command *run = commands[subcommands_choose(SUBCOMMANDS(commands), words)].run;
    request.operands = words.items + 1;
    process_catch_signals();

    problem why;
    replay *replay = replay_open(request.operands[0], &why);
    bool done = replay && run(&request, replay, &why);
    /* A reader such as `head` may leave when it has seen enough. */
    if (done && (ferror(stdout) || fflush(stdout) != 0) && errno != EPIPE)
        done = FAIL(&why, "cannot write the result: %s", strerror(errno));
    if (!done)
        log_error("%s", why.text);
    replay_close(replay);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
