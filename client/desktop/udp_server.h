/* A session's server that is reached over UDP: another's, or a child process of the player's own.
 * The program of --exec lives as long as it does. */
#ifndef CLIENT_DESKTOP_UDP_SERVER_H
#define CLIENT_DESKTOP_UDP_SERVER_H

#include "client/ui/platform/session_server.h"

/* `def` must outlive it. Returns NULL on failure. */
session_server *udp_server_open(const session_def *def, problem *why);

#endif
