#include "server/daemon/agones/agones.h"

#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "common/base/text.h"
#include "common/os/process.h"
#include "common/os/thread.h"
#include "common/program/log.h"
#include "server/daemon/agones/reservations.h"
#include "server/daemon/agones/sidecar.h"

typedef enum call {
    CALL_STATE,
    CALL_READY,
    CALL_HEALTH,
    CALL_GET_PLAYERS,
    CALL_SET_PLAYERS,
    CALL_SHUTDOWN,
    CALL_COUNT
} call;

static const struct {
    const char *method, *target;
} calls[CALL_COUNT] = {
    [CALL_STATE] = {"GET", "/gameserver"},
    [CALL_READY] = {"POST", "/ready"},
    [CALL_HEALTH] = {"POST", "/health"},
    [CALL_GET_PLAYERS] = {"GET", "/v1beta1/counters/players"},
    [CALL_SET_PLAYERS] = {"PATCH", "/v1beta1/counters/players"},
    [CALL_SHUTDOWN] = {"POST", "/shutdown"},
};

struct agones {
    shared_metrics *shared;
    thread thread;
    semaphore wake;
    atomic_bool allocated, closing, finished, stopping;

    /* Only the reporting thread touches the members below. */
    sidecar *sidecar;
    bool told_ready, told_shutdown;
    reservations reserved;
    int known_count;  /* The counter holds this, plus any new allocations. */
    int unsure_count; /* It holds this instead, if a call that got no answer did work. */
    bool failing[CALL_COUNT];
};

/* Only a change between failing and working is logged. */
static sidecar_reply ask(agones *agones, call which, const char *json) {
    const char *method = calls[which].method, *target = calls[which].target;
    sidecar_reply reply = sidecar_call(agones->sidecar, method, target, json);
    if (!reply.accepted && !agones->failing[which])
        log_warning("Agones: %s %s %s: %.200s", method, target,
                    reply.answered ? "was refused" : "got no answer", reply.text);
    if (reply.accepted && agones->failing[which])
        log_info("Agones: %s %s works now", method, target);
    agones->failing[which] = !reply.accepted;
    return reply;
}

static void report_health(agones *agones, const server_metrics *latest) {
    if (server_metrics_are_fresh(latest, process_now()))
        ask(agones, CALL_HEALTH, "{}");
}

static bool says_allocated(const char *json) {
    cJSON *root = cJSON_Parse(json);
    const char *state =
        cJSON_GetStringValue(cJSON_GetObjectItem(cJSON_GetObjectItem(root, "status"), "state"));
    bool allocated = state && strcmp(state, "Allocated") == 0;
    cJSON_Delete(root);
    return allocated;
}

/* It reads the state first, because a /ready that timed out may have worked, and another would put
 * an allocated server back on offer. */
static void await_allocation(agones *agones, const server_metrics *latest) {
    (void)latest;
    if (agones->allocated)
        return;
    sidecar_reply state = ask(agones, CALL_STATE, NULL);
    agones->allocated = state.accepted && says_allocated(state.text);
    if (!state.answered || agones->allocated || agones->told_ready || agones->stopping)
        return;
    agones->told_ready = ask(agones, CALL_READY, "{}").accepted;
    if (agones->told_ready)
        log_info("Agones: ready");
}

typedef struct counter {
    int count, capacity;
} counter;

/* Agones writes its 64-bit numbers as strings, and may leave out a zero. */
static bool read_number(const cJSON *root, const char *name, int *number) {
    enum { NUMBER_MAX = 1000000 };
    const cJSON *item = cJSON_GetObjectItem(root, name);
    const char *text = item ? cJSON_GetStringValue(item) : "0";
    return text && text_to_int(text, 0, NUMBER_MAX, number, &(problem){0});
}

static bool read_counter(agones *agones, counter *players) {
    sidecar_reply reply = ask(agones, CALL_GET_PLAYERS, NULL);
    cJSON *root = reply.accepted ? cJSON_Parse(reply.text) : NULL;
    bool understood = cJSON_IsObject(root) && read_number(root, "count", &players->count) &&
                      read_number(root, "capacity", &players->capacity);
    cJSON_Delete(root);
    return understood;
}

/* The count is of places that are taken or reserved. Allocations add to it at any moment, so it is
 * changed by a difference, which cannot overwrite one. The metrics are older than the reading, so a
 * player is never seen before its allocation. */
static void report_players(agones *agones, const server_metrics *latest) {
    counter found;
    if (!read_counter(agones, &found))
        return;
    int allocated = found.count == agones->unsure_count ? 0 : found.count - agones->known_count;
    int taken = reservations_update(&agones->reserved, latest->players, allocated, process_now());
    agones->known_count = agones->unsure_count = found.count;

    /* Returning players may be fitted in beyond the limit, but a count may not pass its capacity.
     */
    int count = int_min(taken, latest->max_players);
    bool full = agones->closing || agones->finished;
    int capacity = full ? count : latest->max_players;
    if (count == found.count && capacity == found.capacity)
        return;
    /* A difference is refused if an allocation would then take the count past the capacity. */
    bool whole = count == capacity;
    char json[64];
    snprintf(json, sizeof json, "{\"%s\":\"%d\",\"capacity\":\"%d\"}",
             whole ? "count" : "countDiff", whole ? count : count - found.count, capacity);
    sidecar_reply reply = ask(agones, CALL_SET_PLAYERS, json);
    if (reply.accepted)
        agones->known_count = count;
    if (reply.accepted || !reply.answered)
        agones->unsure_count = count;
}

static void report_shutdown(agones *agones, const server_metrics *latest) {
    (void)latest;
    if (agones->finished && !agones->told_shutdown)
        agones->told_shutdown = ask(agones, CALL_SHUTDOWN, "{}").accepted;
}

static void rest_until(agones *agones, double time) {
    semaphore_wait_until(&agones->wake, time);
}

static void *keep_informed(void *context) {
    static void (*const duties[])(agones *, const server_metrics *) = {
        report_health, report_players, await_allocation, report_shutdown};
    agones *agones = context;
    while (!agones->stopping) {
        double next = process_now() + 1;
        server_metrics latest = shared_metrics_read(agones->shared);
        for (int i = 0; i < COUNT_OF(duties) && !agones->stopping; i++)
            duties[i](agones, &latest);
        rest_until(agones, next);
    }
    report_shutdown(agones, NULL);
    return NULL;
}

agones *agones_start(const char *typed_port, shared_metrics *shared, problem *why) {
    int port;
    if (!text_to_int(typed_port, 1, UINT16_MAX, &port, why)) {
        problem_locate(why, AGONES_PORT_VARIABLE);
        return NULL;
    }
    agones *agones = NEW(struct agones);
    agones->shared = shared;
    agones->sidecar = sidecar_create(port);
    semaphore_init(&agones->wake);
    if (!thread_start(&agones->thread, keep_informed, agones))
        abort();
    return agones;
}

void agones_stop(agones *agones) {
    if (!agones)
        return;
    agones->finished = true;
    agones->stopping = true;
    semaphore_post(&agones->wake);
    thread_join(agones->thread);
    sidecar_destroy(agones->sidecar);
    free(agones->reserved.deadlines.items);
    free(agones);
}

bool agones_is_allocated(const agones *agones) {
    return agones->allocated;
}

void agones_set_closing(agones *agones, bool closing) {
    if (atomic_exchange(&agones->closing, closing) != closing)
        semaphore_post(&agones->wake);
}

void agones_ask_for_shutdown(agones *agones) {
    agones->finished = true;
    semaphore_post(&agones->wake);
}
