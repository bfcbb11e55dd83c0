/* orbyard-server: the process, and its clock. */
#include <stdio.h>

#include "common/base/log.h"
#include "common/base/process.h"
#include "common/base/stats.h"
#include "common/base/text.h"
#include "common/base/user_data.h"
#include "common/net/seal.h"
#include "common/net/udp.h"
#include "server/host/command_line.h"
#include "server/host/identity.h"

#define TICK_SECONDS (1.0 / TICK_HZ)
#define CATCH_UP_SECONDS                                                                           \
    0.25 /* A longer stall is written off, so that nobody sees it replayed at speed. */

typedef LIST(venue) venue_list;

typedef struct tick_record {
    timings work;
    int64_t late;
} tick_record;

static bool load_venues(const server_options *chosen, venue_list *venues, problem *why) {
    for (int i = 0; i < chosen->maps.count; i++) {
        tilemap map;
        if (!map_load(&chosen->maps.items[i], &map, why))
            return false;
        LIST_PUSH(*venues, venue_create(&map));
    }
    return true;
}

static transport *open_port(const server_options *chosen, udp_address *address, problem *why) {
    int peers = chosen->def.max_players + chosen->def.max_spectators + SPARE_PEERS;
    key_pair identity;
    if (!udp_resolve(chosen->bind, chosen->port, address, why) ||
        !identity_load(chosen->key_file ? chosen->key_file : user_data_path("server_key.json").text,
                       &identity, why))
        return NULL;
    transport *plain = udp_listen(address, int_min(peers, UDP_PEERS_MAX), why);
    if (plain && !address_is_loopback(address->host))
        log_info("this server's key is %s", key_to_text(&identity.public_key).text);
    return plain ? seal_listen(plain, &identity) : NULL;
}

static void keep_time(server *host, double duration, tick_record *record) {
    double due = process_now(), end = due + (duration < 0 ? DURATION_MAX : duration);
    while (!process_should_stop() && due < end && host->play->game->tick < TICK_MAX) {
        double began = process_now();
        int32_t tick = host->play->game->tick;
        server_tick(host, began);
        double ended = process_now();
        if (host->def.lockstep) {
            if (host->play->game->tick != tick)
                timings_add(&record->work, ended - began);
            lockstep_wait(host);
            due = process_now();
            continue;
        }
        timings_add(&record->work, ended - began);
        due += TICK_SECONDS;
        record->late += ended > due;
        if (ended > due + CATCH_UP_SECONDS)
            due = ended;
        process_sleep_until(due);
    }
}

static bool save_stats(const server *host, const tick_record *record, const char *file) {
    cJSON *stats = cJSON_CreateObject();
    stats_add_count(stats, "ticks", (int64_t)record->work.count);
    stats_add_count(stats, "late_ticks", record->late);
    stats_add_timings(stats, "tick_ms", &record->work);
    cJSON_AddNumberToObject(stats, "cpu_s", process_cpu_time());
    stats_add_count(stats, "players_peak", host->stats.players_peak);
    stats_add_count(stats, "spectators_peak", host->stats.spectators_peak);
    stats_add_count(stats, "projectiles_peak", host->stats.projectiles_peak);
    stats_add_count(stats, "kills", host->stats.kills);
    stats_add_count(stats, "rounds", host->stats.rounds);
    stats_add_count(stats, "bytes_in", (int64_t)host->def.net->bytes_in);
    stats_add_count(stats, "bytes_out", (int64_t)host->def.net->bytes_out);
    return stats_save(stats, file);
}

static bool serve(const server_options *chosen, udp_address address) {
    file_path scores = user_data_path("high_scores.json");
    char password[PASSWORD_SIZE]; /* Cleaned as a client's is on its way here. */
    const char *typed = getenv(PASSWORD_VARIABLE);
    text_clean(password, sizeof password, typed ? typed : "");
    server_def def = chosen->def;
    def.password = password;
    def.host_token = getenv(HOST_TOKEN_VARIABLE);
    def.high_scores = scores.text;
    server *host = server_create(&def);
    printf("listening on %s\n", udp_describe(address).text);
    fflush(stdout);

    tick_record record = {0};
    keep_time(host, chosen->duration, &record);
    if (host->play->game->tick == TICK_MAX)
        log_info("stopping: the tick counter is full after a year of play; start the server again");
    if (host->play->game->match.phase != PHASE_RESULTS)
        match_log_scores(host->play);
    bool saved = save_stats(host, &record, chosen->stats);
    server_destroy(host);
    return saved;
}

int main(int argc, const char **argv) {
    server_options chosen = command_line_parse(argc, argv);
    process_catch_signals();

    venue_list venues = {0};
    udp_address address;
    problem why;
    bool ready = load_venues(&chosen, &venues, &why) &&
                 (chosen.def.net = open_port(&chosen, &address, &why));
    if (!ready)
        log_error("%s", why.text);
    chosen.def.venues = venues.items;
    chosen.def.venue_count = venues.count;
    bool served = ready && serve(&chosen, address);

    for (int i = 0; i < venues.count; i++)
        venue_free(&venues.items[i]);
    free(venues.items);
    free(chosen.maps.items[0].walls.items);
    free(chosen.maps.items);
    return served ? EXIT_SUCCESS : EXIT_FAILURE;
}
