#include "server/host/reports/reports.h"

#include "common/base/log.h"
#include "common/base/process.h"
#include "server/host/reports/agones.h"
#include "server/host/reports/booking.h"
#include "server/host/reports/http.h"

static const double post_seconds = 0.1;

struct reports {
    bulletin board;
    double next_post;
    http_server *web; /* Either may be NULL. */
    agones *fleet;
    booking hire;
    bool released;
};

static bool start_web(reports *outside, const char *address, problem *why) {
    if (!*address)
        return true;
    outside->web = http_start(address, &outside->board, why);
    return outside->web;
}

static bool join_fleet(reports *outside, const char *port, problem *why) {
    if (!port || !*port)
        return true;
    outside->fleet = agones_start(port, &outside->board, why);
    return outside->fleet;
}

reports *reports_open(const server *host, const tick_record *record, problem *why) {
    reports *outside = NEW(reports);
    pthread_mutex_init(&outside->board.lock, NULL);
    bulletin_post(&outside->board, host, record, process_now());
    if (start_web(outside, host->config.http, why) &&
        join_fleet(outside, getenv(AGONES_PORT_VARIABLE), why))
        return outside;
    reports_close(outside);
    return NULL;
}

void reports_close(reports *outside) {
    http_stop(outside->web);
    agones_stop(outside->fleet);
    pthread_mutex_destroy(&outside->board.lock);
    free(outside);
}

/* Agones answers with SIGTERM. Until then the server plays on. */
static void follow_booking(reports *outside, server *host) {
    const char *reason = booking_follow(&outside->hire, host);
    agones_set_closing(outside->fleet, booking_is_closing(&outside->hire, host));
    if (!reason)
        return;
    log_info("Agones: asking to be shut down: %s", reason);
    agones_ask_for_shutdown(outside->fleet);
    outside->released = true;
}

void reports_attend(reports *outside, server *host, const tick_record *record) {
    if (outside->fleet && !outside->released && agones_is_allocated(outside->fleet))
        follow_booking(outside, host);
    if ((outside->web || outside->fleet) && host->now >= outside->next_post &&
        bulletin_post(&outside->board, host, record, host->now))
        outside->next_post = host->now + post_seconds;
}
