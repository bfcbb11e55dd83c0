/* orbyard: the game's window. */
#include <unistd.h>

#include "client/ui/app.h"
#include "client/ui/outputs.h"
#include "client/ui/replay/film.h"
#include "common/base/text.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/stats.h"

enum { WINDOW_SIZE_MIN = 64, WINDOW_SIZE_MAX = 8192, USUAL_REFRESH_RATE = 60 };

typedef struct command_line {
    bool host;
    visit_def visit;
    const char *name, *controls, *size, *screenshot, *stats;
    double duration;
    const char *replay;
    int frames; /* A second, of film; or 0. */
} command_line;

typedef struct tally {
    timings frames;
    frame_cost peak;
} tally;

static void take_address(command_line *given, text_list arguments) {
    if (arguments.count > 1)
        options_reject("'%s': give only one address", arguments.items[1]);
    if (arguments.count == 1 && given->host)
        options_reject("--host starts a server of your own, so it takes no address");
    if (arguments.count == 0 && given->visit.spectator && !given->host)
        options_reject("--spectate needs a server's address, or --host");
    if (given->visit.exec && (given->visit.spectator || (arguments.count == 0 && !given->host)))
        options_reject(
            "--exec steers a player: give a server's address or --host, and no --spectate");
    if (arguments.count == 0)
        return;
    problem why;
    if (!server_address_parse(arguments.items[0], &(server_address){0}, &why))
        options_reject("%s", why.text);
    SDL_strlcpy(given->visit.address, arguments.items[0], ADDRESS_SIZE);
    const char *password = getenv(PASSWORD_VARIABLE);
    SDL_strlcpy(given->visit.password, password ? password : "", PASSWORD_SIZE);
}

static void take_replay(command_line *given) {
    projector_def *shown = &given->visit.shown;
    bool has_server = given->host || *given->visit.address;
    if (given->visit.record && !has_server)
        options_reject("--record needs a server's address, or --host");
    if (!given->replay && (given->frames || shown->start > 0 || shown->speed != 1))
        options_reject("--start, --speed and --frames are for a replay: add --replay FILE");
    if (!given->replay)
        return;
    if (has_server || !*given->replay)
        options_reject("--replay takes a file, and no address or --host");
    if (shown->speed < SPEED_LEAST)
        options_reject("--speed must be from %g to %g", SPEED_LEAST, SPEED_MOST);
    if (given->frames && isatty(STDOUT_FILENO))
        options_reject("--frames writes pictures: add | ffmpeg -r %d -f ppm_pipe -i - film.mp4",
                       given->frames);
    shown->file = file_path_of("%s", given->replay);
    shown->filming = given->frames > 0;
    given->visit.spectator = true;
}

static command_line read_command_line(int argc, const char **argv) {
    enum { FIRST_FOR_HOST = 15 };
    command_line given = {.size = "1280x720", .duration = DURATION_MAX, .visit.shown.speed = 1};
    hosting_def *hosted = &given.visit.hosted;
    const option options[] = {
        {"name", "TEXT", "your name, for this run", .text = &given.name},
        {"spectate", NULL, "watch without playing", .flag = &given.visit.spectator},
        {"exec", "COMMAND", "let a program steer you, by JSON lines", .text = &given.visit.exec},
        {"accept-new-key", NULL, "trust a server whose key has changed",
         .flag = &given.visit.accept_new_key},
        {"controls", "modern|classic", "the control preset, for this run", .text = &given.controls},
        {"size", "WxH", "the window's size (default 1280x720)", .text = &given.size},
        {"screenshot", "PNG", "save the last frame", .text = &given.screenshot},
        {"duration", "S", "stop after S seconds", .real = &given.duration, .high = DURATION_MAX},
        {"stats", "FILE", "write figures as JSON at exit", .text = &given.stats},
        {"record", "FILE", "record what you are shown of the match", .text = &given.visit.record},
        {"replay", "FILE", "watch a recorded match", .text = &given.replay},
        {"start", "S", "from S seconds into it", .real = &given.visit.shown.start,
         .high = DURATION_MAX},
        {"speed", "N", "at 0.25 to 8 times its speed", .real = &given.visit.shown.speed,
         .high = (int)SPEED_MOST},
        {"frames", "FPS", "write its frames to standard output, as PPM for ffmpeg",
         .integer = &given.frames, .low = 4, .high = 240},
        {"host", NULL, "start a server with the options below, and join it", .flag = &given.host},
        [FIRST_FOR_HOST] = {"map", "FILE|NAME", "the map", .text = &hosted->map},
        {"mode", "MODE", "deathmatch, teams, waves or sandbox", .text = &hosted->mode},
        {"bots", "N", "players that the server plays (default 0)", .text = &hosted->bots},
        {"skill", "easy|normal|hard", "of those bots", .text = &hosted->skill},
        {"npcs", "N", "wandering characters", .text = &hosted->npcs},
        {"port", "N", "let others join on this port (default: a solo game)", .text = &hosted->port},
        {"bind", "ADDR", "let others join on this address only", .text = &hosted->bind},
        {"seed", "N", "of the match's random numbers", .text = &hosted->seed},
        {"walls", "NAME", "a layer, object or tile number that blocks, in a map from Tiled",
         .texts = &hosted->walls},
        {"tileset", "PNG", "in place of the map's own", .text = &hosted->tileset},
        {"tile-size", "N", "of that tileset, in pixels", .text = &hosted->tile_size},
        {"set", "KEY=VALUE", "change a rule; may be repeated", .texts = &hosted->rules},
    };
    options_def def = {"orbyard", "[OPTION...] [HOST[:PORT][#KEY]]", options, COUNT_OF(options)};
    take_address(&given, options_parse(&def, argc, argv));
    take_replay(&given);
    for (int i = FIRST_FOR_HOST; !given.host && i < COUNT_OF(options); i++)
        if (options[i].text ? *options[i].text != NULL : options[i].texts->count > 0)
            options_reject("--%s is for a server of your own: add --host", options[i].name);
    return given;
}

static void override_setting(settings *settings, const char *name, const char *value) {
    problem why;
    if (value && !settings_assign(settings, name, value, &why))
        options_reject("--%s: %s", name, why.text);
}

static canvas_def choose_window(const char *size) {
    const char *driver = getenv("SDL_VIDEODRIVER");
    canvas_def window = {.allow_offscreen = driver && SDL_strcasecmp(driver, "offscreen") == 0};
    problem why;
    if (!text_to_pair(size, WINDOW_SIZE_MIN, WINDOW_SIZE_MAX, &window.width, &window.height, &why))
        options_reject("--size: %s", why.text);
    return window;
}

/* A little shorter than the display's, so that it only acts where there is no vertical sync. */
static double frame_period(const canvas *canvas) {
    SDL_DisplayMode shown = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(canvas_window(canvas)), &shown);
    return 1.0 / (int_max(shown.refresh_rate, USUAL_REFRESH_RATE) + 2);
}

static bool run(app *game, const command_line *given, tally *measured, problem *why) {
    canvas *canvas = game->home.canvas;
    double end = process_now() + given->duration;
    for (double due = 0;;) {
        double start = process_now();
        app_frame(game, start);
        frame_cost cost = canvas_paint(canvas);
        measured->peak.sprites = int_max(measured->peak.sprites, cost.sprites);
        measured->peak.draw_calls = int_max(measured->peak.draw_calls, cost.draw_calls);
        if (game->done || start >= end || process_should_stop())
            return !given->screenshot || canvas_save(canvas, given->screenshot, why);
        canvas_present(canvas);
        timings_add(&measured->frames, process_now() - start);
        due = fmax(due + frame_period(canvas), start);
        process_sleep_until(due);
    }
}

static bool save_stats(const char *file, const tally *measured, int64_t snapshots) {
    cJSON *stats = cJSON_CreateObject();
    stats_add_count(stats, "frames", (int64_t)measured->frames.count);
    stats_add_timings(stats, "frame_ms", &measured->frames);
    stats_add_count(stats, "sprites_peak", measured->peak.sprites);
    stats_add_count(stats, "draw_calls_peak", measured->peak.draw_calls);
    stats_add_count(stats, "snapshots", snapshots);
    return stats_save(stats, file);
}

int main(int argc, const char **argv) {
    static app game;
    static tally measured;
    static command_line given;
    given = read_command_line(argc, argv);
    if (given.frames)
        setenv("SDL_VIDEODRIVER", "offscreen", false);
    canvas_def window = choose_window(given.size);
    settings_file_load(&game.home.file, settings_file_default_path().text);
    game.home.settings = game.home.file.stored;
    override_setting(&game.home.settings, "name", given.name);
    override_setting(&game.home.settings, "controls", given.controls);

    process_catch_signals();
    problem why;
    if (!outputs_check(&given.visit, given.screenshot, given.stats, game.home.file.path.text,
                       &why) ||
        !shell_open(&game.home, &window, &why)) {
        log_error("%s", why.text);
        return EXIT_FAILURE;
    }
    game.unattended = window.allow_offscreen || given.frames || given.duration < DURATION_MAX;
    app_start(&game, given.host || given.replay || *given.visit.address ? &given.visit : NULL,
              process_now());
    bool saved = given.frames ? film_shoot(&game, given.frames, given.duration, &why)
                              : run(&game, &given, &measured, &why);
    if (!saved)
        log_error("%s", why.text);
    saved &= save_stats(given.stats, &measured, app_snapshots(&game));
    app_stop(&game);
    shell_close(&game.home);
    return saved ? game.exit_status : EXIT_FAILURE;
}
