/* orbyard-server: starting up, and --stats at the end. */
#include "common/net/secure_transport.h"
#include "common/os/output.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "common/program/user_data.h"
#include "common/udp/udp.h"
#include "server/core/reload.h"
#include "server/daemon/command_line.h"
#include "server/daemon/inviter.h"
#include "server/daemon/main_loop.h"
#include "server/daemon/results_file.h"
#include "server/daemon/server_key.h"
#include "server/daemon/status_responder.h"

static status_responder responder;
static net_key public_key;
static results_file *results_output; /* NULL without --results. */
static web_server *web;              /* NULL without --web. */

static file_path chosen_or_usual(const file_path *chosen, const char *usual) {
    return *chosen->text ? *chosen : user_data_path(usual);
}

static transport *open_port(const server_config *config, udp_address *address, problem *why) {
    int peers = config->max_players + config_spectator_places(config) + SPARE_PEERS;
    key_pair identity;
    if (!udp_resolve(config->bind, config->port, address, why) ||
        !server_key_load(chosen_or_usual(&config->key, "server_key.json").text, &identity, why))
        return NULL;
    transport *plain = udp_listen(address, peers, why);
    if (!plain)
        return NULL;
    public_key = identity.public_key;
    status_responder_attach(&responder, plain);
    if (*config->web && !(web = web_server_start(config, &identity.public_key, &plain, why))) {
        plain->destroy(plain);
        return NULL;
    }
    if (!address_is_loopback(address->host))
        log_info("this server's key is %s; players who join ADDRESS:%d#KEY cannot be misled",
                 key_to_text(&identity.public_key).text, address->port);
    if (config_spectator_places(config) < config->max_spectators)
        log_info("the players' places leave connections for %d spectators",
                 config_spectator_places(config));
    return secure_transport_listen(plain, &identity);
}

/* No output may be a file that the server reads, or another of its outputs. */
static bool check_outputs(const server_def *def, problem *why) {
    const server_config *config = &def->config;
    const file_list *maps = &def->rounds.rotation.files;
    const file_path *const outputs[] = {&config->stats, &config->results, &config->record};
    file_path key = chosen_or_usual(&config->key, "server_key.json");
    text_list in_use = {0};
    LIST_PUSH(in_use, config->file.text);
    LIST_PUSH(in_use, key.text);
    LIST_PUSH(in_use, def->bans.file.text);
    LIST_PUSH(in_use, def->rounds.high_scores);
    for (int i = 0; i < maps->count; i++)
        LIST_PUSH(in_use, maps->items[i].text);
    bool safe = true;
    for (int i = 0; safe && i < COUNT_OF(outputs); i++) {
        const char *output = outputs[i]->text;
        safe = !*output || strcmp(output, "-") == 0 ||
               (outputs[i] == &config->stats ? stats_check_output : file_check_output)(
                   output, in_use.items, in_use.count, why);
        LIST_PUSH(in_use, output);
    }
    free((void *)in_use.items);
    return safe;
}

static bool open_results(server_def *def, problem *why) {
    if (!*def->config.results.text)
        return true;
    results_output = results_file_open(def->config.results.text, why);
    if (results_output)
        def->rounds.results = results_file_sink(results_output);
    return results_output != NULL;
}

/* Nothing can interrupt the loading of a map, so its thread is left to end with the process. The
 * libraries that it uses must not be shut down under it, as `exit` would do. */
static _Noreturn void exit_while_loading(bool has_succeeded) {
    output_flush(1);
    _Exit(has_succeeded ? EXIT_SUCCESS : EXIT_FAILURE);
}

static bool load_rotation(server_def *def, problem *why) {
    map_loader *loader = map_loader_create(&(rotation){0});
    map_loader_begin(loader, &def->config, NULL);
    if (!map_loader_await(loader, process_should_stop))
        exit_while_loading(true);
    bool is_loaded = map_loader_take(loader, &def->rounds.rotation, why);
    map_loader_destroy(loader);
    return is_loaded;
}

static bool prepare(server_def *def, udp_address *address, problem *why) {
    if (!config_load(def->sources, &def->config, why))
        return false;
    log_set_format((log_format)def->config.log_format);
    def->bans.file = chosen_or_usual(&def->config.bans, "bans.json");
    return bans_refresh(&def->bans, why) && load_rotation(def, why) && check_outputs(def, why) &&
           (def->net = open_port(&def->config, address, why)) && open_results(def, why) &&
           recording_open(&def->rounds.recording, &def->config, why);
}

static bool save_stats(const server *server, const tick_record *record) {
    cJSON *stats = cJSON_CreateObject();
    stats_add_count(stats, "ticks", (int64_t)record->work.count);
    stats_add_count(stats, "late_ticks", record->late);
    stats_add_timings(stats, "tick_ms", &record->work);
    cJSON_AddNumberToObject(stats, "cpu_s", process_cpu_time());
    stats_add_count(stats, "players_peak", server->sessions->stats.players_peak);
    stats_add_count(stats, "spectators_peak", server->sessions->stats.spectators_peak);
    stats_add_count(stats, "projectiles_peak", server->rounds->stats.projectiles_peak);
    stats_add_count(stats, "kills", server->rounds->stats.kills);
    stats_add_count(stats, "rounds", server->rounds->stats.begun);
    stats_add_count(stats, "bytes_in", (int64_t)server->net->bytes_in);
    stats_add_count(stats, "bytes_out", (int64_t)server->net->bytes_out);
    stats_add_count(stats, "other_datagrams_out", (int64_t)server->net->other_datagrams_out);
    return stats_save(stats, *server->config.stats.text ? server->config.stats.text : NULL);
}

/* Either of these is allowed, because people may come and end the round, but is seldom meant. */
static void warn_of_idle_rounds(const server *server) {
    const server_config *config = &server->config;
    const world *world = rounds_world(server->rounds);
    if (config->unpaced && world->match.players == 0)
        log_warning("this unpaced server has nobody to play its rounds; add --bots");
    if (config->rounds != CONFIG_AUTOMATIC && world->mode->shares_limits &&
        world->rules.score_limit == 0 && world->rules.time_limit == 0)
        log_warning("with no score_limit and no time_limit, no round will be decided");
}

static bool serve(const server_def *def, udp_address address, console *console) {
    server *server = server_create(def);
    responder.server = server;
    tick_record record = {0};
    problem why;
    monitor *monitor = monitor_open(server, &record, &why);
    if (!monitor) {
        log_error("%s", why.text);
        web_server_stop(web);
        server_destroy(server);
        return false;
    }
    warn_of_idle_rounds(server);
    inviter_def ways_in = {public_key, address, web ? web_server_address(web) : (udp_address){0}};
    inviter *inviter = inviter_open(&server->config, &ways_in);
    output_flush(0.2); /* Whoever waits for the next line expects the log to have come first. */
    output_line(OUTPUT_STANDARD, "listening on %s", udp_describe(address).text);
    if (web)
        output_line(OUTPUT_STANDARD, "web on http://%s/",
                    udp_describe(web_server_address(web)).text);

    output_flush(0.2); /* Results may go to standard output too. */
    main_loop_run(server, console, monitor, web, &record);
    web_server_stop(web);
    if (rounds_world(server->rounds)->match.phase != PHASE_RESULTS)
        results_log(rounds_world(server->rounds));
    bool succeeded = save_stats(server, &record);
    succeeded &= server->config.rounds == CONFIG_AUTOMATIC || !server->rounds->stats.script_failed;
    bool is_loading = reload_is_pending(server);
    if (is_loading)
        server->map_loader = NULL;
    server_destroy(server);
    inviter_close(inviter);
    monitor_close(monitor); /* This comes last, so that no client waits for a slow sidecar. */
    succeeded &= results_file_close(results_output);
    if (is_loading)
        exit_while_loading(succeeded);
    return succeeded;
}

int main(int argc, const char **argv) {
    console console = console_open();
    file_path scores = user_data_path("high_scores.json");
    server_def def = {.sources = command_line_parse(argc, argv),
                      .host_token = getenv(HOST_TOKEN_VARIABLE),
                      .rounds.high_scores = scores.text,
                      .date = process_date,
                      .should_stop = process_should_stop};
    output_start_threads();
    process_catch_signals();
    process_catch_hangups();
    process_map_large_blocks();
    udp_address address;
    problem why;
    if (prepare(&def, &address, &why))
        return serve(&def, address, &console) ? EXIT_SUCCESS : EXIT_FAILURE;
    log_error("%s", why.text);
    web_server_stop(web);
    if (def.net)
        def.net->destroy(def.net);
    rotation_free(&def.rounds.rotation);
    bans_free(&def.bans);
    results_file_close(results_output);
    return EXIT_FAILURE;
}
