/* orbyard-bot: players that are programs. */
#include <math.h>
#include <sys/resource.h>

#include "client/bot/crew.h"
#include "client/servers/server_address.h"
#include "common/base/text.h"
#include "common/os/output.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/options.h"
#include "common/program/stats.h"
#include "common/udp/udp.h"

typedef struct bot_settings {
    crew_def crew;

    double duration;
    const char *stats_path;
} bot_settings;

static void read_brain(crew_def *def, const char *brain_text, const char *skill_text) {
    int kind = BRAIN_HUNTER, level = SKILL_NORMAL;
    problem why;
    if (def->shell_command && (brain_text || skill_text))
        options_reject("--exec takes the place of --brain and --skill; give one or the other");
    if (brain_text && !TEXT_TO_ROW(brain_text, brain_types, BRAIN_KIND_COUNT, &kind, &why))
        options_reject("--brain: %s", why.text);
    if (skill_text && !TEXT_TO_ROW(skill_text, skills, SKILL_COUNT, &level, &why))
        options_reject("--skill: %s", why.text);
    def->kind = (brain_kind)kind;
    def->level = (skill_level)level;
}

static bot_settings read_options(int argc, const char **argv) {
    bot_settings given = {.crew.count = 1, .duration = INFINITY};
    const char *brain_text = NULL, *skill_text = NULL;
    int seed = -1;
    const option options[] = {
        {"count", "N", "how many bots, each with its own connection (default 1)",
         .integer = &given.crew.count, .low = 1, .high = TRANSPORT_PEERS_MAX},
        {"brain", "NAME", "hunter (default), wanderer or idle", .text = &brain_text},
        {"skill", "LEVEL", "easy, normal (default) or hard", .text = &skill_text},
        {"name", "TEXT", "the bot's name; several are numbered", .text = &given.crew.name},
        {"seed", "N", "seeds the brains' choices", .integer = &seed, .high = INT32_MAX},
        {"exec", "COMMAND", "play by a program that reads and writes JSON lines",
         .text = &given.crew.shell_command},
        {"accept-new-key", NULL, "trust the server although its key has changed",
         .flag = &given.crew.accept_new_key},
        {"rounds", "N", "leave when N rounds have ended", .integer = &given.crew.rounds, .low = 1,
         .high = INT32_MAX},
        {"duration", "S", "stop after S seconds", .real = &given.duration, .high = DURATION_MAX},
        {"stats", "FILE", "write figures as JSON at exit", .text = &given.stats_path},
    };
    text_list arguments = options_parse(
        &(options_def){"orbyard-bot", "HOST[:PORT][#KEY] [OPTION...]", options, COUNT_OF(options)},
        argc, argv);
    if (arguments.count != 1)
        options_reject("give one server to join, as HOST or HOST:PORT");
    given.crew.address = arguments.items[0];
    problem why;
    if (!server_address_parse(given.crew.address, &(server_address){0}, &why))
        options_reject("%s", why.text);
    read_brain(&given.crew, brain_text, skill_text);
    given.crew.seed = seed < 0 ? process_fresh_seed() : (uint64_t)seed;
    return given;
}

/* Each bot has a socket, and the usual limit is 1,024 files. */
static void raise_file_limit(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
}

static bool play(crew *bots, const bot_settings *given) {
    double now = process_now(), end = now + given->duration, due = now;
    while (crew_update(bots, now)) {
        if (now >= due)
            due = fmax(due + 1.0 / TICK_HZ, process_now());
        crew_wait(bots, due);
        now = process_now();
        if (now >= end || process_should_stop())
            crew_dismiss(bots);
    }
    if (crew_has_failed(bots))
        return false;
    if (crew_has_played(bots) || process_should_stop())
        return true;
    log_error(
        "no answer from %s within --duration; check the address, and that the server is running",
        given->crew.address);
    return false;
}

int main(int argc, const char **argv) {
    process_catch_signals();
    bot_settings given = read_options(argc, argv);
    problem why;
    if (given.stats_path && !stats_check_output(given.stats_path, NULL, 0, &why)) {
        log_error("%s", why.text);
        return EXIT_FAILURE;
    }
    output_start_threads();
    raise_file_limit();
    crew *bots = crew_create(&given.crew);
    bool played = play(bots, &given);
    bool saved = stats_save(crew_stats(bots), given.stats_path);

    crew_destroy(bots);
    return played && saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
