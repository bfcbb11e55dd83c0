/* Calls to the REST interface of the Agones sidecar, on loopback. Each waits a second at most. */
#ifndef SERVER_DAEMON_AGONES_SIDECAR_H
#define SERVER_DAEMON_AGONES_SIDECAR_H

#include <stdbool.h>

typedef struct sidecar sidecar;

typedef struct sidecar_reply {
    bool answered, accepted;
    const char *text; /* The body or, with no answer, the reason. It lasts until the next call. */
} sidecar_reply;

/* Call before starting any thread. */
sidecar *sidecar_create(int port);
void sidecar_destroy(sidecar *sidecar);

/* `json` is NULL for a request with no body. */
sidecar_reply sidecar_call(sidecar *sidecar, const char *method, const char *target,
                           const char *json);

#endif
