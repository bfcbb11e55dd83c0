#include "server/daemon/monitoring/prometheus.h"

#include <inttypes.h>

#include "common/os/process.h"

/* The last but two is the length of a tick. */
static const double tick_bounds[] = {0.0001, 0.00025, 0.0005, 0.001, 0.002,
                                     0.004,  0.008,   0.0167, 0.05,  0.25};

static const char *const refusal_labels[DISCONNECT_COUNT] = {
    [DISCONNECT_WRONG_VERSION] = "version",
    [DISCONNECT_FULL] = "full",
    [DISCONNECT_NO_WATCHING] = "spectators_full",
    [DISCONNECT_PASSWORD] = "password",
    [DISCONNECT_GUESSING] = "guessing",
    [DISCONNECT_BANNED] = "banned",
    [DISCONNECT_TOO_MANY] = "address_limit",
    [DISCONNECT_BAD_MESSAGE] = "malformed",
    [DISCONNECT_TOO_SLOW] = "too_slow",
    [DISCONNECT_FLOODING] = "flooding",
    [DISCONNECT_KICKED] = "kicked",
};
static const char *const departure_labels[DISCONNECT_COUNT] = {
    [DISCONNECT_LEFT] = "left",         [DISCONNECT_TIMED_OUT] = "timed_out",
    [DISCONNECT_KICKED] = "kicked",     [DISCONNECT_GAVE_WAY] = "gave_way",
    [DISCONNECT_BANNED] = "banned",     [DISCONNECT_BAD_MESSAGE] = "malformed",
    [DISCONNECT_TOO_SLOW] = "too_slow", [DISCONNECT_FLOODING] = "flooding",
};

static void introduce(FILE *page, const char *name, const char *type, const char *help) {
    fprintf(page, "# HELP %s %s\n# TYPE %s %s\n", name, help, name, type);
}

static void gauge(FILE *page, const char *name, const char *help, double value) {
    introduce(page, name, "gauge", help);
    fprintf(page, "%s %.15g\n", name, value);
}

static void counter(FILE *page, const char *name, const char *help, double value) {
    introduce(page, name, "counter", help);
    fprintf(page, "%s %.15g\n", name, value);
}

static void counter_by_reason(FILE *page, const char *name, const char *help,
                              const char *const *labels, const int64_t *counts) {
    introduce(page, name, "counter", help);
    for (int reason = 0; reason < DISCONNECT_COUNT; reason++)
        if (labels[reason])
            fprintf(page, "%s{reason=\"%s\"} %" PRId64 "\n", name, labels[reason], counts[reason]);
}

/* `text` is clean, so it holds no line break. */
static void print_label(FILE *page, const char *name, const char *text) {
    fprintf(page, ",%s=\"", name);
    for (; *text; text++)
        fprintf(page, *text == '"' || *text == '\\' ? "\\%c" : "%c", *text);
    fputc('"', page);
}

static void print_match(FILE *page, const server_metrics *metrics) {
    introduce(page, "orbyard_info", "gauge", "The server, and what it is playing.");
    fputs("orbyard_info{version=\"" ORBYARD_VERSION "\"", page);
    print_label(page, "name", metrics->name);
    print_label(page, "map", metrics->map);
    print_label(page, "mode", metrics->mode);
    fputs("} 1\n", page);
    gauge(page, "orbyard_paused", "1 while the match is paused.", metrics->paused);
    gauge(page, "orbyard_projectiles", "Projectiles in flight.", metrics->projectiles);
    counter(page, "orbyard_rounds_total", "Rounds begun.", (double)metrics->rounds.begun);
    counter(page, "orbyard_kills_total", "Kills, warm-up included.", (double)metrics->rounds.kills);
}

static void print_sessions(FILE *page, const server_metrics *metrics) {
    gauge(page, "orbyard_players", "Connected players.", metrics->players);
    gauge(page, "orbyard_browser_players", "Those of them that are in a browser.",
          metrics->browser_players);
    gauge(page, "orbyard_max_players", "Places for players.", metrics->max_players);
    gauge(page, "orbyard_spectators", "Connected spectators.", metrics->spectators);
    gauge(page, "orbyard_bots", "Bots played by the server.", metrics->bots);
    counter_by_reason(page, "orbyard_refusals_total", "Connections that were given no place.",
                      refusal_labels, metrics->sessions.refusals);
    counter_by_reason(page, "orbyard_departures_total", "Players and spectators who have gone.",
                      departure_labels, metrics->sessions.departures);
}

static void print_traffic(FILE *page, const server_metrics *metrics) {
    counter(page, "orbyard_received_bytes_total", "UDP and WebSocket payload received.",
            (double)metrics->bytes_in);
    counter(page, "orbyard_sent_bytes_total", "UDP and WebSocket payload sent.",
            (double)metrics->bytes_out);
    counter(page, "orbyard_expected_datagrams_total",
            "Datagrams that clients sent, going by their numbers.", (double)metrics->datagrams_due);
    counter(page, "orbyard_received_datagrams_total", "Those of them that arrived.",
            (double)metrics->datagrams_in);
    gauge(page, "orbyard_mean_round_trip_seconds", "The mean ping of players and spectators.",
          metrics->round_trip_mean);
    gauge(page, "orbyard_max_round_trip_seconds", "The worst ping.", metrics->round_trip_max);
}

static void print_ticks(FILE *page, const tick_record *ticks) {
    const char *name = "orbyard_tick_duration_seconds";
    introduce(page, name, "histogram", "All the work of a tick, receiving and sending included.");
    for (int i = 0; i < COUNT_OF(tick_bounds); i++)
        fprintf(page, "%s_bucket{le=\"%g\"} %" PRIu64 "\n", name, tick_bounds[i],
                timings_count_within(&ticks->work, tick_bounds[i]));
    fprintf(page, "%s_bucket{le=\"+Inf\"} %" PRIu64 "\n", name, ticks->work.count);
    fprintf(page, "%s_sum %.9f\n", name, ticks->work.total);
    fprintf(page, "%s_count %" PRIu64 "\n", name, ticks->work.count);
    counter(page, "orbyard_late_ticks_total", "Ticks that ended after the next was due.",
            (double)ticks->late);
}

void metrics_print(FILE *page, const server_metrics *metrics) {
    gauge(page, "orbyard_healthy", "0 while the main loop is stuck.",
          server_metrics_are_fresh(metrics, process_now()));
    print_match(page, metrics);
    print_sessions(page, metrics);
    print_traffic(page, metrics);
    print_ticks(page, &metrics->ticks);
    counter(page, "process_cpu_seconds_total", "User and system CPU time.", process_cpu_time());
}
