/* orbyard-replay: says what a replay holds, turns it into JSON, and draws its heat map. */
#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "client/tools/replay/command.h"
#include "common/base/log.h"
#include "common/base/options.h"
#include "common/base/process.h"
#include "common/base/text.h"

static const struct row {
    const char *name, *operands;
    int operand_count;
    command *run;
} commands[] = {
    {"info", "FILE", 1, command_info},
    {"export", "FILE", 1, command_export},
    {"heatmap", "FILE OUT.png", 2, command_heatmap},
};

static const char usage[] =
    "[OPTION...] COMMAND\n\n"
    "  info FILE             say what a replay holds, and whether it is sound\n"
    "  export FILE           print it as JSON lines, as bots see a match\n"
    "  heatmap FILE OUT.png  draw where characters went and died\n";

static const struct row *read_command(request *asked, int argc, const char **argv) {
    // clang-format off
    const option table[] = {
        {"json", NULL, "info: print the result as JSON", .flag = &asked->json},
        {"chapter", "N", "heatmap: start at this chapter, and draw its map (default 1)", .integer = &asked->chapter, .low = 1, .high = INT32_MAX},
        {"scale", "N", "heatmap: pixels a cell (default: to fit 2048)", .integer = &asked->scale, .low = 1, .high = TILE_SIZE_MAX},
    };
    // clang-format on
    text_list words =
        options_parse(&(options_def){"orbyard-replay", usage, table, COUNT_OF(table)}, argc, argv);
    problem why;
    int index;
    if (words.count == 0)
        options_reject("name a command, such as info");
    if (!TEXT_TO_ROW(words.items[0], commands, COUNT_OF(commands), &index, &why))
        options_reject("unknown command: %s", why.text);
    if (words.count != 1 + commands[index].operand_count)
        options_reject("%s takes %s", commands[index].name, commands[index].operands);
    asked->operands = words.items + 1;
    return &commands[index];
}

int main(int argc, const char **argv) {
    request asked = {.chapter = 1};
    const struct row *chosen = read_command(&asked, argc, argv);
    process_catch_signals();

    problem why;
    replay *source = replay_open(asked.operands[0], &why);
    bool done = source && chosen->run(&asked, source, &why);
    /* A reader such as `head` may leave when it has seen enough. */
    if (done && (ferror(stdout) || fflush(stdout) != 0) && errno != EPIPE)
        done = FAIL(&why, "cannot write the result: %s", strerror(errno));
    if (!done)
        log_error("%s", why.text);
    replay_close(source);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
