/* Keeps Agones informed, from a thread of its own: ready, health, its places and shutdown.
 * Whatever fails is tried again. */
#ifndef SERVER_DAEMON_AGONES_AGONES_H
#define SERVER_DAEMON_AGONES_AGONES_H

#include "server/daemon/monitoring/server_metrics.h"

#define AGONES_PORT_VARIABLE "AGONES_SDK_HTTP_PORT"

typedef struct agones agones;

/* NULL on failure. */
agones *agones_start(const char *typed_port, shared_metrics *shared, problem *why);
/* Makes a last try at asking for shutdown, so it may take two seconds. Does nothing with NULL. */
void agones_stop(agones *agones);

/* None of these waits. */
bool agones_is_allocated(const agones *agones);
/* A server that is closing offers no more places. */
void agones_set_closing(agones *agones, bool closing);
void agones_ask_for_shutdown(agones *agones);

#endif
