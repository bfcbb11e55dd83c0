#include "client/servers/name_lookup.h"

#include <arpa/inet.h>
#include <pthread.h>
#include <stdatomic.h>
#include <string.h>

#include "client/servers/server_address.h"
#include "common/base/memory.h"

/* A query to a name server cannot be cancelled, so the last to let go frees this. */
struct name_lookup {
    atomic_int holders;
    _Atomic name_lookup_state state;
    server_address named;
    udp_address address;
    problem why;
};

static void resolve(name_lookup *job) {
    bool found = udp_resolve(job->named.host, job->named.port, &job->address, &job->why);
    job->state = found ? NAME_LOOKUP_FOUND : NAME_LOOKUP_FAILED;
}

static void *resolve_and_let_go(void *job) {
    resolve(job);
    name_lookup_end(job);
    return NULL;
}

static void resolve_in_background(name_lookup *job) {
    pthread_t thread;
    job->holders++;
    int error = pthread_create(&thread, NULL, resolve_and_let_go, job);
    if (error == 0) {
        pthread_detach(thread);
        return;
    }
    job->holders--;
    problem_set(&job->why, "cannot look for the host '%s': %s", job->named.host, strerror(error));
    job->state = NAME_LOOKUP_FAILED;
}

name_lookup *name_lookup_start(const char *typed) {
    name_lookup *job = NEW(name_lookup);
    job->holders = 1;
    if (!server_address_parse(typed, &job->named, &job->why))
        job->state = NAME_LOOKUP_FAILED;
    else if (inet_pton(AF_INET, job->named.host, &(struct in_addr){0}) == 1)
        resolve(job);
    else
        resolve_in_background(job);
    return job;
}

name_lookup_state name_lookup_poll(const name_lookup *job, udp_address *address, problem *why) {
    name_lookup_state state = job->state;
    if (state == NAME_LOOKUP_FOUND)
        *address = job->address;
    if (state == NAME_LOOKUP_FAILED)
        *why = job->why;
    return state;
}

void name_lookup_end(name_lookup *job) {
    if (job && --job->holders == 0)
        free(job);
}
