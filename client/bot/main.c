/* orbyard-bot: connects bots to a server, played by a built-in brain or by another program. */
#include <math.h>

#include "client/bot/bot_group.h"
#include "client/bot/bot_input.h"
#include "client/servers/server_address.h"
#include "common/base/text.h"
#include "common/os/output.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/options.h"
#include "common/program/stats.h"
#include "common/udp/udp.h"

typedef struct bot_settings {
    bot_group_def group;
    double duration;
    const char *stats_path;
} bot_settings;

static void read_brain(bot_group_def *def, const char *brain_text, const char *skill_text) {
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
    bot_settings settings = {.group.count = 1, .duration = INFINITY};
    const char *brain_text = NULL, *skill_text = NULL, *chassis_text = NULL;
    int seed = -1;
    const option options[] = {
        {"count", "N", "how many bots, each with its own connection (default 1)",
         .integer = &settings.group.count, .low = 1, .high = TRANSPORT_PEERS_MAX},
        {"brain", "NAME", "hunter (default), wanderer or idle", .text = &brain_text},
        {"skill", "LEVEL", "novice, easy, normal (default) or hard", .text = &skill_text},
        {"chassis", "NAME", "ranger (default), bulwark, lancer or sapper", .text = &chassis_text},
        {"name", "TEXT", "the bot's name; several are numbered", .text = &settings.group.name},
        {"seed", "N", "seeds the brains' choices", .integer = &seed, .high = INT32_MAX},
        {"exec", "COMMAND", "play by a program that reads and writes JSON lines",
         .text = &settings.group.shell_command},
        {"drop-floods", NULL, "leave if that program floods its output",
         .flag = &settings.group.drops_floods},
        {"accept-new-key", NULL, "trust the server although its key has changed",
         .flag = &settings.group.accept_new_key},
        {"rounds", "N", "leave when N rounds have ended", .integer = &settings.group.rounds,
         .low = 1, .high = INT32_MAX},
        {"duration", "S", "stop after S seconds", .real = &settings.duration, .high = DURATION_MAX},
        {"stats", "FILE", "write figures as JSON at exit", .text = &settings.stats_path},
    };
    text_list arguments =
        options_parse(&(options_def){"orbyard-bot", "HOST[:PORT][#KEY]|LINK [OPTION...]", options,
                                     COUNT_OF(options)},
                      argc, argv);
    if (arguments.count != 1)
        options_reject("give one server to join, as HOST, HOST:PORT or a link");
    problem why;
    if (!server_address_parse(arguments.items[0], &(server_address){0}, &why))
        options_reject("%s", why.text);
    static link_text address;
    text_format(address.text, LINK_SIZE, "%s", arguments.items[0]);
    settings.group.address = address.text;
    server_address_hide_passwords(argc, argv);
    read_brain(&settings.group, brain_text, skill_text);
    if (chassis_text && !bot_input_read_chassis(chassis_text, &settings.group.chassis, &why))
        options_reject("--chassis: %s", why.text);
    settings.group.seed = seed < 0 ? process_fresh_seed() : (uint64_t)seed;
    return settings;
}

static bool play(bot_group *group, const bot_settings *settings) {
    double now = process_now(), end = now + settings->duration, due = now;
    while (bot_group_update(group, now)) {
        if (now >= due)
            due = fmax(due + 1.0 / TICK_HZ, process_now());
        bot_group_wait(group, due);
        now = process_now();
        if (now >= end || process_should_stop())
            bot_group_stop(group);
    }
    if (bot_group_has_failed(group))
        return false;
    if (bot_group_has_played(group) || process_should_stop())
        return true;
    log_error(
        "no answer from %s within --duration; check the address, and that the server is running",
        server_address_without_key(settings->group.address).text);
    return false;
}

int main(int argc, const char **argv) {
    process_catch_signals();
    bot_settings settings = read_options(argc, argv);
    problem why;
    if (settings.stats_path && !stats_check_output(settings.stats_path, NULL, 0, &why)) {
        log_error("%s", why.text);
        return EXIT_FAILURE;
    }
    output_start_threads();
    process_raise_file_limit(); /* Each bot has a socket. */
    bot_group *group = bot_group_create(&settings.group);
    bool played = play(group, &settings);
    bool saved = stats_save(bot_group_stats(group), settings.stats_path);

    bot_group_destroy(group);
    return played && saved ? EXIT_SUCCESS : EXIT_FAILURE;
}
