/* Two transports as one, whose peers share one range of numbers. So the game counts, limits and
 * times them together, however they came. */
#ifndef SERVER_DAEMON_WEB_JOINED_TRANSPORT_H
#define SERVER_DAEMON_WEB_JOINED_TRANSPORT_H

#include "common/base/problem.h"
#include "common/net/transport.h"

/* It has as many peers as `first` has. It owns both, unless it fails and returns NULL. */
transport *joined_transport_create(transport *first, transport *second, problem *why);

#endif
