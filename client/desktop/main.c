/* orbyard: the game's window. */

#include "client/desktop/desktop.h"
#include "client/desktop/desktop_hosting.h"
#include "client/desktop/frame_export.h"
#include "client/ui/app.h"
#include "common/base/text.h"
#include "common/os/io.h"
#include "common/os/process.h"
#include "common/picture/png_file.h"
#include "common/program/log.h"
#include "common/program/stats.h"
#include "common/replay/output_file.h"

enum { WINDOW_SIZE_MIN = 64, WINDOW_SIZE_MAX = 8192, USUAL_REFRESH_RATE = 60 };

#define SPACED_NAME(number, name) " " #name

typedef struct command_line {
    bool host;
    session_def session;
    const char *name, *controls, *chassis, *size, *screenshot, *stats;
    double duration;
    const char *replay;
    int frames; /* This many frames a second are exported, or none with 0. */
} command_line;

typedef struct frame_stats {
    timings frames;
    timings updates; /* The part of each frame before it is painted. */
    frame_cost peak;
} frame_stats;

static void take_address(command_line *command_line, text_list arguments) {
    if (arguments.count > 1)
        options_reject("'%s': give only one address",
                       server_address_without_key(arguments.items[1]).text);
    if (arguments.count == 1 && command_line->host)
        options_reject("--host starts a server of your own, so it takes no address");
    if (arguments.count == 0 && command_line->session.spectator && !command_line->host)
        options_reject("--spectate needs a server's address, or --host");
    if (command_line->session.exec &&
        (command_line->session.spectator || (arguments.count == 0 && !command_line->host)))
        options_reject(
            "--exec steers a player: give a server's address or --host, and no --spectate");
    if (arguments.count == 0)
        return;
    problem why;
    const char *password = getenv(PASSWORD_VARIABLE);
    SDL_strlcpy(command_line->session.password, password ? password : "", PASSWORD_SIZE);
    if (!session_def_set_address(&command_line->session, arguments.items[0], &why))
        options_reject("%s", why.text);
}

static void take_replay(command_line *command_line) {
    playback_def *shown = &command_line->session.replay;
    bool has_server = command_line->host || *command_line->session.address;
    if (command_line->session.record && !has_server)
        options_reject("--record needs a server's address, or --host");
    if (!command_line->replay && (command_line->frames || shown->start > 0 || shown->speed != 1))
        options_reject("--start, --speed and --frames are for a replay: add --replay FILE");
    if (!command_line->replay)
        return;
    if (has_server || !*command_line->replay)
        options_reject("--replay takes a file, and no address or --host");
    if (shown->speed < SPEED_LEAST)
        options_reject("--speed must be from %g to %g", SPEED_LEAST, SPEED_MOST);
    if (command_line->frames && io_is_terminal(IO_STANDARD_OUTPUT))
        options_reject("--frames writes pictures: add | ffmpeg -r %d -f ppm_pipe -i - film.mp4",
                       command_line->frames);
    shown->file = file_path_of("%s", command_line->replay);
    shown->exporting_frames = command_line->frames > 0;
    command_line->session.spectator = true;
}

static command_line read_command_line(int argc, const char **argv) {
    enum { FIRST_FOR_HOST = 17 };
    command_line command_line = {
        .size = "1280x720", .duration = DURATION_MAX, .session.replay.speed = 1};
    hosted_def *hosted = &command_line.session.hosted;
    const option options[] = {
        {"name", "TEXT", "your name, for this run", .text = &command_line.name},
        {"spectate", NULL, "watch without playing", .flag = &command_line.session.spectator},
        {"exec", "COMMAND", "let a program steer you, by JSON lines",
         .text = &command_line.session.exec},
        {"accept-new-key", NULL, "trust a server whose key has changed",
         .flag = &command_line.session.accept_new_key},
        {"controls", "modern|classic", "the control preset, for this run",
         .text = &command_line.controls},
        {"chassis", "NAME", "your robot, for this run:" CHASSIS(SPACED_NAME),
         .text = &command_line.chassis},
        {"size", "WxH", "the window's size (default 1280x720)", .text = &command_line.size},
        {"screenshot", "PNG", "save the last frame", .text = &command_line.screenshot},
        {"duration", "S", "stop after S seconds", .real = &command_line.duration,
         .high = DURATION_MAX},
        {"stats", "FILE", "write figures as JSON at exit", .text = &command_line.stats},
        {"record", "FILE", "record what you are shown of the match",
         .text = &command_line.session.record},
        {"replay", "FILE", "watch a recorded match", .text = &command_line.replay},
        {"start", "S", "from S seconds into it", .real = &command_line.session.replay.start,
         .high = DURATION_MAX},
        {"speed", "N", "at 0.25 to 8 times its speed", .real = &command_line.session.replay.speed,
         .high = (int)SPEED_MOST},
        {"frames", "FPS", "write its frames to standard output, as PPM for ffmpeg",
         .integer = &command_line.frames, .low = 4, .high = 240},
        {"host", NULL, "start a server with the options below, and join it",
         .flag = &command_line.host},
        {"web", NULL, "with --host and --port, let browsers join too, on that TCP port",
         .flag = &hosted->web},
        [FIRST_FOR_HOST] = {"map", "FILE|NAME", "the map", .text = &hosted->map},
        {"mode", "MODE", "the way to play, or a FILE.lua; orbyard-server --help lists them",
         .text = &hosted->mode},
        {"bots", "N", "players that the server plays (default 0)", .text = &hosted->bots},
        {"skill", "LEVEL", "of those bots: novice, easy, normal or hard", .text = &hosted->skill},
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
    options_def def = {"orbyard", "[OPTION...] [HOST[:PORT][#KEY]|LINK]", options,
                       COUNT_OF(options)};
    take_address(&command_line, options_parse(&def, argc, argv));
    if (*command_line.session.address)
        server_address_hide_passwords(argc, argv);
    take_replay(&command_line);
    if (hosted->web && (!command_line.host || hosted_is_solo(hosted)))
        options_reject("--web is for a server that others can join: add --host and --port 7460");
    for (int i = FIRST_FOR_HOST; !command_line.host && i < COUNT_OF(options); i++)
        if (options[i].text ? *options[i].text != NULL : options[i].texts->count > 0)
            options_reject("--%s is for a server of your own: add --host", options[i].name);
    return command_line;
}

/* Each output replaces only an older file of its own kind, so a map or the settings are safe. */
static bool check_outputs(const command_line *command_line, problem *why) {
    const char *record = command_line->session.record, *picture = command_line->screenshot;
    if (record && !output_file_check(&(output_file){.path = file_path_of("%s", record)}, why))
        return FAIL_AT(why, "--record");
    if (picture && !png_file_may_replace(picture))
        return FAIL(why,
                    "--screenshot: %.400s is not an earlier screenshot, so it is not written over; "
                    "remove it, or choose another name",
                    picture);
    if (picture && !file_check_output(picture, &record, 1, why))
        return FAIL_AT(why, "--screenshot");
    return !command_line->stats ||
           stats_check_output(command_line->stats, (const char *[]){record, picture}, 2, why) ||
           FAIL_AT(why, "--stats");
}

static void override_setting(settings *settings, const char *name, const char *value) {
    problem why;
    if (value && !settings_assign(settings, name, value, &why))
        options_reject("--%s: %s", name, why.text);
}

static window_def choose_window(const char *size) {
    const char *driver = getenv("SDL_VIDEODRIVER");
    window_def window = {.allow_offscreen = driver && SDL_strcasecmp(driver, "offscreen") == 0};
    problem why;
    if (!text_to_pair(size, WINDOW_SIZE_MIN, WINDOW_SIZE_MAX, &window.width, &window.height, &why))
        options_reject("--size: %s", why.text);
    return window;
}

/* The period is a little shorter than the display's, so that it only acts where there is no
 * vertical sync. */
static double frame_period(const canvas *canvas) {
    SDL_DisplayMode shown = {0};
    SDL_GetCurrentDisplayMode(SDL_GetWindowDisplayIndex(canvas_window(canvas)), &shown);
    return 1.0 / (int_max(shown.refresh_rate, USUAL_REFRESH_RATE) + 2);
}

static bool run(app *app, const command_line *command_line, frame_stats *stats, problem *why) {
    canvas *canvas = app->frontend.canvas;
    double end = process_now() + command_line->duration;
    for (double due = 0;;) {
        double start = process_now();
        app_frame(app, start);
        timings_add(&stats->updates, process_now() - start);
        frame_cost cost = canvas_paint(canvas);
        stats->peak.sprites = int_max(stats->peak.sprites, cost.sprites);
        stats->peak.draw_calls = int_max(stats->peak.draw_calls, cost.draw_calls);
        if (app->done || start >= end || process_should_stop())
            return !command_line->screenshot || canvas_save(canvas, command_line->screenshot, why);
        canvas_present(canvas);
        timings_add(&stats->frames, process_now() - start);
        due = fmax(due + frame_period(canvas), start);
        process_sleep_until(due);
    }
}

static bool save_stats(const char *file, const frame_stats *stats, int64_t snapshots) {
    cJSON *json = cJSON_CreateObject();
    stats_add_count(json, "frames", (int64_t)stats->frames.count);
    stats_add_timings(json, "frame_ms", &stats->frames);
    stats_add_timings(json, "update_ms", &stats->updates);
    stats_add_count(json, "sprites_peak", stats->peak.sprites);
    stats_add_count(json, "draw_calls_peak", stats->peak.draw_calls);
    stats_add_count(json, "snapshots", snapshots);
    return stats_save(json, file);
}

int main(int argc, const char **argv) {
    static app app;
    static frame_stats stats;
    static command_line command_line;
    command_line = read_command_line(argc, argv);
    if (command_line.frames)
        setenv("SDL_VIDEODRIVER", "offscreen", false);
    window_def window = choose_window(command_line.size);
    app.frontend.platform = &desktop_platform;
    settings_file_load(&app.frontend.file, settings_file_default_path().text);
    app.frontend.settings = app.frontend.file.stored;
    override_setting(&app.frontend.settings, "name", command_line.name);
    app.frontend.is_named = command_line.name;
    override_setting(&app.frontend.settings, "controls", command_line.controls);
    override_setting(&app.frontend.settings, "chassis", command_line.chassis);
    if (command_line.chassis)
        command_line.session.exec_chassis = (chassis_id)app.frontend.settings.chassis;

    process_catch_signals();
    problem why;
    if (!check_outputs(&command_line, &why) || !frontend_open(&app.frontend, &window, &why)) {
        log_error("%s", why.text);
        return EXIT_FAILURE;
    }
    if (SDL_GL_SetSwapInterval(-1) != 0)
        SDL_GL_SetSwapInterval(1);
    app.unattended =
        window.allow_offscreen || command_line.frames || command_line.duration < DURATION_MAX;
    bool has_session = command_line.host || command_line.replay || *command_line.session.address;
    app.welcomes = !has_session && !command_line.name && !app.unattended;
    app_start(&app, has_session ? &command_line.session : NULL, process_now());
    bool saved = command_line.frames
                     ? frame_export(&app, command_line.frames, command_line.duration, &why)
                     : run(&app, &command_line, &stats, &why);
    if (!saved)
        log_error("%s", why.text);
    saved &= save_stats(command_line.stats, &stats, app_snapshots(&app));
    app_stop(&app);
    frontend_close(&app.frontend);
    desktop_hosting_finish();
    return saved ? app.exit_status : EXIT_FAILURE;
}
