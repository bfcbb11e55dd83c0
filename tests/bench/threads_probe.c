/* For scale_bench.py: what more threads gain a server whose clients are in the same process. Two
 * servers take turns to tick, one with each number of threads, and only their own time counts. */
#include "common/os/process.h"
#include "common/program/options.h"
#include "common/program/stats.h"
#include "tests/support/crowd.h"

enum { SETTLE_TICKS = 6 * TICK_HZ, MEASURED_TICKS = 4 * TICK_HZ };

/* The shared part of a tick begins by asking after a client's link, and nothing else does so once
 * everyone has joined. It lasts until the end. */
static double shared_from;
static peer_quality (*ask)(const transport *net, int peer);

static peer_quality ask_and_note(const transport *net, int peer) {
    if (shared_from == 0)
        shared_from = process_now();
    return ask(net, peer);
}

int main(int argc, const char **argv) {
    int players = 4000, threads = 2;
    const char *file = NULL;
    const option options[] = {
        {"players", "N", "how many", .integer = &players, .low = 200, .high = PLACES_MAX},
        {"threads", "N", "to compare with one", .integer = &threads, .low = 1, .high = 64},
        {"stats", "FILE", "for the report", .text = &file}};
    options_parse(&(options_def){"threads_probe", "[OPTION...]", options, COUNT_OF(options)}, argc,
                  argv);
    crowd *alone = crowd_create(players, 1), *shared = crowd_create(players, threads);
    ask = alone->server->net->quality;
    alone->server->net->quality = ask_and_note;

    double alone_seconds = 0, serial_seconds = 0, shared_seconds = 0;
    bool is_same = true;
    for (int tick = -SETTLE_TICKS; tick < MEASURED_TICKS; tick++) {
        if (tick == 0)
            alone_seconds = serial_seconds = shared_seconds = 0;
        shared_from = 0;
        double began = process_now();
        crowd_tick_server(alone);
        alone_seconds += process_now() - began;
        serial_seconds += shared_from - began;
        uint64_t hash = crowd_update_clients(alone);
        began = process_now();
        crowd_tick_server(shared);
        shared_seconds += process_now() - began;
        is_same &= hash == crowd_update_clients(shared);
    }

    cJSON *stats = cJSON_CreateObject();
    cJSON_AddNumberToObject(stats, "alone_ms", 1000 * alone_seconds / MEASURED_TICKS);
    cJSON_AddNumberToObject(stats, "serial_ms", 1000 * serial_seconds / MEASURED_TICKS);
    cJSON_AddNumberToObject(stats, "shared_ms", 1000 * shared_seconds / MEASURED_TICKS);
    cJSON_AddBoolToObject(stats, "same", is_same);
    stats_add_count(stats, "playing", crowd_count_playing(shared));
    stats_add_count(stats, "snapshot_errors", crowd_snapshot_errors(shared));
    crowd_destroy(alone);
    crowd_destroy(shared);
    return stats_save(stats, file) ? EXIT_SUCCESS : EXIT_FAILURE;
}
