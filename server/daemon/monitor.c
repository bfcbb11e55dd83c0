#include "server/daemon/monitor.h"

#include "common/os/process.h"
#include "common/program/log.h"
#include "server/daemon/agones/agones.h"
#include "server/daemon/agones/allocation.h"
#include "server/daemon/monitoring/pages.h"

static const double post_seconds = 0.1;

struct monitor {
    shared_metrics shared;
    double next_post;
    http_listener *http; /* This and `agones` are NULL unless they were asked for. */
    agones *agones;
    allocation allocation;
    bool released;
};

static bool start_http(monitor *monitor, const char *address, problem *why) {
    if (!*address)
        return true;
    monitor->http = pages_serve(address, &monitor->shared, why);
    return monitor->http;
}

static bool join_fleet(monitor *monitor, const char *port, problem *why) {
    if (!port || !*port)
        return true;
    monitor->agones = agones_start(port, &monitor->shared, why);
    return monitor->agones;
}

monitor *monitor_open(const server *server, const tick_record *record, problem *why) {
    monitor *monitor = NEW(struct monitor);
    shared_metrics_post(&monitor->shared, server, record, process_now());
    if (start_http(monitor, server->config.http, why) &&
        join_fleet(monitor, getenv(AGONES_PORT_VARIABLE), why))
        return monitor;
    monitor_close(monitor);
    return NULL;
}

void monitor_close(monitor *monitor) {
    http_listener_stop(monitor->http);
    agones_stop(monitor->agones);
    free(monitor);
}

/* Agones answers with SIGTERM. Until then the server plays on. */
static void follow_allocation(monitor *monitor, server *server) {
    const char *reason = allocation_follow(&monitor->allocation, server);
    agones_set_closing(monitor->agones, allocation_is_closing(&monitor->allocation, server));
    if (!reason)
        return;
    log_info("Agones: asking to be shut down: %s", reason);
    agones_ask_for_shutdown(monitor->agones);
    monitor->released = true;
}

void monitor_update(monitor *monitor, server *server, const tick_record *record) {
    if (monitor->agones && !monitor->released && agones_is_allocated(monitor->agones))
        follow_allocation(monitor, server);
    if ((monitor->http || monitor->agones) && server->sessions->clock.now >= monitor->next_post &&
        shared_metrics_post(&monitor->shared, server, record, server->sessions->clock.now))
        monitor->next_post = server->sessions->clock.now + post_seconds;
}
