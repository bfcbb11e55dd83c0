#include "client/udp/name_lookup.h"

#include <errno.h>
#include <stdatomic.h>
#include <string.h>

#include "client/servers/server_address.h"
#include "common/base/memory.h"
#include "common/os/socket.h"
#include "common/os/thread.h"

/* A query to a name server cannot be cancelled, so the caller and the thread each hold a reference,
 * and the last to release it frees the lookup. The thread writes `address` and `why` before it sets
 * `state`, and the caller reads them only afterwards. */
struct name_lookup {
    atomic_int references;
    _Atomic name_lookup_state state;
    server_address parsed;
    udp_address address;
    problem why;
};

static void resolve(name_lookup *lookup) {
    bool found =
        udp_resolve(lookup->parsed.host, lookup->parsed.port, &lookup->address, &lookup->why);
    lookup->state = found ? NAME_LOOKUP_FOUND : NAME_LOOKUP_FAILED;
}

static void *resolve_and_release(void *lookup) {
    resolve(lookup);
    name_lookup_end(lookup);
    return NULL;
}

static void resolve_in_background(name_lookup *lookup) {
    thread thread;
    lookup->references++;
    if (thread_start(&thread, resolve_and_release, lookup)) {
        thread_detach(thread);
        return;
    }
    lookup->references--;
    problem_set(&lookup->why, "cannot look for the host '%s': %s", lookup->parsed.host,
                strerror(errno));
    lookup->state = NAME_LOOKUP_FAILED;
}

name_lookup *name_lookup_start(const char *typed) {
    name_lookup *lookup = NEW(name_lookup);
    lookup->references = 1;
    if (!server_address_parse(typed, &lookup->parsed, &lookup->why))
        lookup->state = NAME_LOOKUP_FAILED;
    else if (socket_host_from_text(lookup->parsed.host, &(uint32_t){0}))
        resolve(lookup);
    else
        resolve_in_background(lookup);
    return lookup;
}

name_lookup_state name_lookup_poll(const name_lookup *lookup, udp_address *address, problem *why) {
    name_lookup_state state = lookup->state;
    if (state == NAME_LOOKUP_FOUND)
        *address = lookup->address;
    if (state == NAME_LOOKUP_FAILED)
        *why = lookup->why;
    return state;
}

void name_lookup_end(name_lookup *lookup) {
    if (lookup && --lookup->references == 0)
        free(lookup);
}
