/* Keeps Agones informed, from a thread of its own: ready, health, the player count and shutdown.
 * Whatever fails is tried again. */
#ifndef SERVER_HOST_REPORTS_AGONES_H
#define SERVER_HOST_REPORTS_AGONES_H

#include "server/host/reports/bulletin.h"

#define AGONES_PORT_VARIABLE "AGONES_SDK_HTTP_PORT"

typedef struct agones agones;

/* NULL on failure. */
agones *agones_start(const char *typed_port, bulletin *board, problem *why);
/* Makes a last try at asking for shutdown, so it may take two seconds. Does nothing with NULL. */
void agones_stop(agones *fleet);

/* Neither of these waits. */
bool agones_is_allocated(const agones *fleet);
void agones_ask_for_shutdown(agones *fleet);

#endif
