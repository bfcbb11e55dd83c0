/* A transport that encrypts all that passes through another, which it owns. docs/security.md has
 * the protocol. */
#ifndef COMMON_NET_SECURE_TRANSPORT_H
#define COMMON_NET_SECURE_TRANSPORT_H

#include "common/net/keys.h"

/* A peer is announced as soon as it connects, so that the caller can time it out. Nothing can be
 * sent to it before something has come from it. */
transport *secure_transport_listen(transport *inner, const key_pair *identity);

/* Decides whether to trust a server. It is called once the server has proved that it holds this
 * key, and before anything is sent to it. */
typedef bool secure_transport_trust(void *context, const net_key *server_key, problem *why);
transport *secure_transport_connect(transport *inner, secure_transport_trust *trust, void *context);

#endif
