/* Logs how players can join, and with `upnp` keeps the router's ports open. The password is never
 * part of what is logged. */
#ifndef SERVER_DAEMON_INVITER_H
#define SERVER_DAEMON_INVITER_H

#include "common/net/address.h"
#include "common/net/keys.h"
#include "server/config/config.h"

typedef struct inviter inviter;

typedef struct inviter_def {
    net_key key;
    udp_address game, web; /* These are where the server listens. Without a page, `web` is zero. */
} inviter_def;

inviter *inviter_open(const server_config *config, const inviter_def *def);
/* Closes the router's ports, and waits a few seconds at most for that. */
void inviter_close(inviter *inviter);

#endif
