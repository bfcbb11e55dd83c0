#include "common/upnp/port_mapper.h"

#include <errno.h>
#include <string.h>

#include "common/net/own_addresses.h"
#include "common/os/process.h"
#include "common/os/thread.h"

enum { RENEWALS_PER_LEASE = 3, CLOSING_SECONDS = 3 };

/* The lock is never held while the network is waited for. */
struct port_mapper {
    port_listener *listener;
    void *context;
    thread thread;
    mutex lock;
    condition_variable changed;
    port_request request;
    int asked, served; /* These count the requests that were made, and those that are over. */
    port_report report;
    bool ending;
};

/* The thread's own record of the request that it is serving. */
typedef struct attempt {
    port_request request;
    int number;
    gateway *gateway;
    bool may_be_mapped[PROTOCOL_COUNT];
    port_report report;
} attempt;

static bool is_current(port_mapper *mapper, const attempt *attempt) {
    mutex_lock(&mapper->lock);
    bool current = mapper->asked == attempt->number;
    mutex_unlock(&mapper->lock);
    return current;
}

/* A router that has restarted answers at a new address, so one that is silent is sought again. */
static port_stage reach_gateway(attempt *attempt) {
    port_report *report = &attempt->report;
    own_address own = own_addresses_find(attempt->request.bound).items[0];
    if (own.reach == REACH_THIS_COMPUTER)
        return PORTS_NO_NETWORK;
    if (!attempt->gateway || own.host != report->own_host ||
        !gateway_outer_host(attempt->gateway, &report->outer_host)) {
        gateway_free(attempt->gateway);
        report->own_host = own.host;
        attempt->gateway = gateway_find(own.host);
        if (!attempt->gateway || !gateway_outer_host(attempt->gateway, &report->outer_host))
            return PORTS_NO_GATEWAY;
    }
    return address_is_public(report->outer_host) ? PORTS_ANSWERED : PORTS_NOT_PUBLIC;
}

/* Opens or renews the ports. Returns the seconds until that is due again. */
static double map_ports(port_mapper *mapper, attempt *attempt) {
    port_report *report = &attempt->report;
    int lease = LEASE_SECONDS;
    report->stage = reach_gateway(attempt);
    for (ip_protocol each = 0; each < PROTOCOL_COUNT; each++) {
        if (report->stage != PORTS_ANSWERED || !report->ports[each] || !is_current(mapper, attempt))
            continue;
        mapping made = gateway_map(attempt->gateway, each, report->ports[each]);
        report->mappings[each] = made;
        attempt->may_be_mapped[each] |=
            made.state == MAPPING_OPEN || made.state == MAPPING_NO_ANSWER;
        if (made.state == MAPPING_OPEN && made.lease < lease)
            lease = made.lease;
    }
    return (double)lease / RENEWALS_PER_LEASE;
}

static bool unmap_ports(const attempt *attempt) {
    bool closed = true;
    for (ip_protocol each = 0; each < PROTOCOL_COUNT; each++)
        if (attempt->may_be_mapped[each])
            closed &= attempt->gateway &&
                      gateway_unmap(attempt->gateway, each, attempt->report.ports[each]);
    return closed;
}

/* Call it with the lock held. */
static void publish(port_mapper *mapper, const port_report *report) {
    bool is_news =
        strcmp(port_report_explain(report).text, port_report_explain(&mapper->report).text) != 0;
    mapper->report = *report;
    if (is_news && mapper->listener)
        mapper->listener(mapper->context, report);
}

/* Shows the report, and waits for the renewal. False if the request has been replaced. */
static bool report_and_wait(port_mapper *mapper, const attempt *attempt, double seconds) {
    double due = process_now() + seconds;
    mutex_lock(&mapper->lock);
    if (mapper->asked == attempt->number)
        publish(mapper, &attempt->report);
    while (mapper->asked == attempt->number &&
           condition_wait_until(&mapper->changed, &mapper->lock, due))
        continue;
    bool current = mapper->asked == attempt->number;
    mutex_unlock(&mapper->lock);
    return current;
}

/* Keeps the ports open for as long as they are wanted. False if they could not then be closed. */
static bool serve(port_mapper *mapper, attempt *attempt) {
    for (bool goes_on = true; goes_on;) {
        double seconds = map_ports(mapper, attempt);
        goes_on = attempt->request.keeps_trying || port_report_any_open(&attempt->report);
        goes_on &= report_and_wait(mapper, attempt, goes_on ? seconds : 0);
    }
    bool closed = unmap_ports(attempt);
    gateway_free(attempt->gateway);
    return closed;
}

static void *run(void *context) {
    port_mapper *mapper = context;
    mutex_lock(&mapper->lock);
    while (!mapper->ending || mapper->served != mapper->asked) {
        if (mapper->served == mapper->asked) {
            condition_wait(&mapper->changed, &mapper->lock);
            continue;
        }
        attempt attempt = {mapper->request, mapper->asked, .report = mapper->report};
        mutex_unlock(&mapper->lock);
        bool closed = attempt.report.stage != PORTS_OPENING || serve(mapper, &attempt);
        mutex_lock(&mapper->lock);
        if (mapper->report.stage == PORTS_CLOSING)
            publish(mapper, &(port_report){.stage = closed ? PORTS_CLOSED : PORTS_LEFT_OPEN});
        mapper->served = attempt.number;
        condition_wake_all(&mapper->changed);
    }
    mutex_unlock(&mapper->lock);
    return NULL;
}

port_mapper *port_mapper_create(port_listener *listener, void *context, problem *why) {
    port_mapper *mapper = NEW(port_mapper);
    mapper->listener = listener;
    mapper->context = context;
    if (thread_start(&mapper->thread, run, mapper))
        return mapper;
    problem_set(why, "cannot start a thread for UPnP: %s", strerror(errno));
    free(mapper);
    return NULL;
}

static void replace_request(port_mapper *mapper, const port_request *request, port_stage stage) {
    mutex_lock(&mapper->lock);
    mapper->request = *request;
    mapper->report = (port_report){.stage = stage};
    memcpy(mapper->report.ports, request->ports, sizeof request->ports);
    mapper->asked++;
    condition_wake_all(&mapper->changed);
    mutex_unlock(&mapper->lock);
}

void port_mapper_open(port_mapper *mapper, const port_request *request) {
    replace_request(mapper, request, PORTS_OPENING);
}

void port_mapper_close(port_mapper *mapper) {
    replace_request(mapper, &(port_request){0}, PORTS_CLOSING);
}

port_report port_mapper_report(port_mapper *mapper) {
    mutex_lock(&mapper->lock);
    port_report report = mapper->report;
    mutex_unlock(&mapper->lock);
    return report;
}

void port_mapper_destroy(port_mapper *mapper) {
    if (!mapper)
        return;
    if (port_mapper_report(mapper).stage != PORTS_CLOSED)
        port_mapper_close(mapper);
    double deadline = process_now() + CLOSING_SECONDS;
    mutex_lock(&mapper->lock);
    mapper->ending = true;
    condition_wake_all(&mapper->changed);
    while (mapper->served != mapper->asked &&
           condition_wait_until(&mapper->changed, &mapper->lock, deadline))
        continue;
    bool ended = mapper->served == mapper->asked;
    if (!ended)
        publish(mapper, &(port_report){.stage = PORTS_LEFT_OPEN});
    mapper->listener = NULL;
    mutex_unlock(&mapper->lock);
    if (!ended) {
        /* A call to a silent gateway cannot be cancelled, so the thread keeps the memory. */
        thread_detach(mapper->thread);
        return;
    }
    thread_join(mapper->thread);
    free(mapper);
}
