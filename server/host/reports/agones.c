#include "server/host/reports/agones.h"

#include <semaphore.h>
#include <stdatomic.h>
#include <stdio.h>
#include <string.h>

#include "common/base/log.h"
#include "common/base/process.h"
#include "common/base/text.h"
#include "server/host/reports/sidecar.h"

typedef enum call {
    CALL_STATE,
    CALL_READY,
    CALL_HEALTH,
    CALL_PLAYERS,
    CALL_SHUTDOWN,
    CALL_COUNT
} call;

static const struct {
    const char *method, *target;
} calls[CALL_COUNT] = {
    [CALL_STATE] = {"GET", "/gameserver"},
    [CALL_READY] = {"POST", "/ready"},
    [CALL_HEALTH] = {"POST", "/health"},
    [CALL_PLAYERS] = {"PATCH", "/v1beta1/counters/players"},
    [CALL_SHUTDOWN] = {"POST", "/shutdown"},
};

struct agones {
    bulletin *board;
    pthread_t thread;
    sem_t wake;
    atomic_bool allocated, finished, stopping;

    /* The rest is the thread's own. */
    sidecar *agent;
    bool told_ready, told_shutdown;
    int told_players; /* Or -1, if it is not known what the sidecar holds. */
    bool failing[CALL_COUNT];
};

/* Only a change between failing and working is logged. */
static sidecar_reply ask(agones *fleet, call which, const char *json) {
    const char *method = calls[which].method, *target = calls[which].target;
    sidecar_reply reply = sidecar_call(fleet->agent, method, target, json);
    if (!reply.accepted && !fleet->failing[which])
        log_warning("Agones: %s %s %s: %.200s", method, target,
                    reply.answered ? "was refused" : "got no answer", reply.text);
    if (reply.accepted && fleet->failing[which])
        log_info("Agones: %s %s works now", method, target);
    fleet->failing[which] = !reply.accepted;
    return reply;
}

static void report_health(agones *fleet, const figures *latest) {
    if (figures_are_fresh(latest, process_now()))
        ask(fleet, CALL_HEALTH, "{}");
}

static bool says_allocated(const char *json) {
    cJSON *root = cJSON_Parse(json);
    const char *state =
        cJSON_GetStringValue(cJSON_GetObjectItem(cJSON_GetObjectItem(root, "status"), "state"));
    bool allocated = state && strcmp(state, "Allocated") == 0;
    cJSON_Delete(root);
    return allocated;
}

/* Looks before it speaks: a /ready that timed out may have worked, and another would put an
 * allocated server back on offer. */
static void await_allocation(agones *fleet, const figures *latest) {
    (void)latest;
    if (fleet->allocated)
        return;
    sidecar_reply state = ask(fleet, CALL_STATE, NULL);
    fleet->allocated = state.accepted && says_allocated(state.text);
    if (!state.answered || fleet->allocated || fleet->told_ready || fleet->stopping)
        return;
    fleet->told_ready = ask(fleet, CALL_READY, "{}").accepted;
    if (fleet->told_ready)
        log_info("Agones: ready");
}

/* Returning players may be fitted in beyond the limit, but a count may not pass its capacity. */
static void report_players(agones *fleet, const figures *latest) {
    int count = int_min(latest->players, latest->max_players);
    if (count == fleet->told_players)
        return;
    char json[64];
    snprintf(json, sizeof json, "{\"count\":\"%d\",\"capacity\":\"%d\"}", count,
             latest->max_players);
    fleet->told_players = ask(fleet, CALL_PLAYERS, json).accepted ? count : -1;
}

static void report_shutdown(agones *fleet, const figures *latest) {
    (void)latest;
    if (fleet->finished && !fleet->told_shutdown)
        fleet->told_shutdown = ask(fleet, CALL_SHUTDOWN, "{}").accepted;
}

static void rest_until(agones *fleet, double time) {
    struct timespec until = {.tv_sec = (time_t)time};
    until.tv_nsec = (long)((time - (double)until.tv_sec) * 1e9);
    sem_clockwait(&fleet->wake, CLOCK_MONOTONIC, &until);
}

static void *keep_informed(void *context) {
    static void (*const duties[])(agones *, const figures *) = {report_health, report_players,
                                                                await_allocation, report_shutdown};
    agones *fleet = context;
    while (!fleet->stopping) {
        double next = process_now() + 1;
        figures latest = bulletin_read(fleet->board);
        for (int i = 0; i < COUNT_OF(duties) && !fleet->stopping; i++)
            duties[i](fleet, &latest);
        rest_until(fleet, next);
    }
    report_shutdown(fleet, NULL);
    return NULL;
}

agones *agones_start(const char *typed_port, bulletin *board, problem *why) {
    int port;
    if (!text_to_int(typed_port, 1, UINT16_MAX, &port, why)) {
        problem_locate(why, AGONES_PORT_VARIABLE);
        return NULL;
    }
    agones *fleet = NEW(agones);
    fleet->board = board;
    fleet->agent = sidecar_create(port);
    fleet->told_players = -1;
    sem_init(&fleet->wake, 0, 0);
    if (pthread_create(&fleet->thread, NULL, keep_informed, fleet) != 0)
        abort();
    return fleet;
}

void agones_stop(agones *fleet) {
    if (!fleet)
        return;
    fleet->finished = true;
    fleet->stopping = true;
    sem_post(&fleet->wake);
    pthread_join(fleet->thread, NULL);
    sem_destroy(&fleet->wake);
    sidecar_destroy(fleet->agent);
    free(fleet);
}

bool agones_is_allocated(const agones *fleet) {
    return fleet->allocated;
}

void agones_ask_for_shutdown(agones *fleet) {
    fleet->finished = true;
    sem_post(&fleet->wake);
}
