#include "server/daemon/monitor.h"

#include "common/os/process.h"
#include "common/program/log.h"
#include "server/daemon/agones/agones.h"
#include "server/daemon/agones/allocation.h"
#include "server/daemon/monitoring/http.h"

static const double post_seconds = 0.1;

struct monitor {
    shared_metrics board;
    double next_post;
    http_server *web; /* Either may be NULL. */
    agones *fleet;
    allocation hire;
    bool released;
};

static bool start_web(monitor *outside, const char *address, problem *why) {
    if (!*address)
        return true;
    outside->web = http_start(address, &outside->board, why);
    return outside->web;
}

static bool join_fleet(monitor *outside, const char *port, problem *why) {
    if (!port || !*port)
        return true;
    outside->fleet = agones_start(port, &outside->board, why);
    return outside->fleet;
}

monitor *monitor_open(const server *host, const tick_record *record, problem *why) {
    monitor *outside = NEW(monitor);
    pthread_mutex_init(&outside->board.lock, NULL);
    shared_metrics_post(&outside->board, host, record, process_now());
    if (start_web(outside, host->config.http, why) &&
        join_fleet(outside, getenv(AGONES_PORT_VARIABLE), why))
        return outside;
    monitor_close(outside);
    return NULL;
}

void monitor_close(monitor *outside) {
    http_stop(outside->web);
    agones_stop(outside->fleet);
    pthread_mutex_destroy(&outside->board.lock);
    free(outside);
}

/* Agones answers with SIGTERM. Until then the server plays on. */
static void follow_allocation(monitor *outside, server *host) {
    const char *reason = allocation_follow(&outside->hire, host);
    agones_set_closing(outside->fleet, allocation_is_closing(&outside->hire, host));
    if (!reason)
        return;
    log_info("Agones: asking to be shut down: %s", reason);
    agones_ask_for_shutdown(outside->fleet);
    outside->released = true;
}

void monitor_attend(monitor *outside, server *host, const tick_record *record) {
    if (outside->fleet && !outside->released && agones_is_allocated(outside->fleet))
        follow_allocation(outside, host);
    if ((outside->web || outside->fleet) && host->now >= outside->next_post &&
        shared_metrics_post(&outside->board, host, record, host->now))
        outside->next_post = host->now + post_seconds;
}
