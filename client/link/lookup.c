#include "client/link/lookup.h"

#include <arpa/inet.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "client/link/server_address.h"
#include "common/base/memory.h"

/* A query to a name server cannot be cancelled, so the last to let go frees this. */
struct lookup {
    atomic_int holders;
    _Atomic lookup_state state;
    server_address named;
    udp_address address;
    problem why;
};

static void resolve(lookup *job) {
    bool found = udp_resolve(job->named.host, job->named.port, &job->address, &job->why);
    job->state = found ? LOOKUP_FOUND : LOOKUP_FAILED;
}

static void *resolve_and_let_go(void *job) {
    resolve(job);
    lookup_end(job);
    return NULL;
}

static void resolve_in_background(lookup *job) {
    pthread_t thread;
    job->holders++;
    int error = pthread_create(&thread, NULL, resolve_and_let_go, job);
    if (error == 0) {
        pthread_detach(thread);
        return;
    }
    job->holders--;
    problem_set(&job->why, "cannot look for the host '%s': %s", job->named.host, strerror(error));
    job->state = LOOKUP_FAILED;
}

lookup *lookup_start(const char *typed) {
    lookup *job = NEW(lookup);
    job->holders = 1;
    if (!server_address_parse(typed, &job->named, &job->why))
        job->state = LOOKUP_FAILED;
    else if (inet_pton(AF_INET, job->named.host, &(struct in_addr){0}) == 1)
        resolve(job);
    else
        resolve_in_background(job);
    return job;
}

lookup_state lookup_poll(const lookup *job, udp_address *address, problem *why) {
    lookup_state state = job->state;
    if (state == LOOKUP_FOUND)
        *address = job->address;
    if (state == LOOKUP_FAILED)
        *why = job->why;
    return state;
}

void lookup_end(lookup *job) {
    if (job && --job->holders == 0)
        free(job);
}
