/* Why a connection ended or never began, in words for the player. */
#ifndef CLIENT_LINK_DISCONNECT_TEXT_H
#define CLIENT_LINK_DISCONNECT_TEXT_H

#include <stdint.h>

#include "client/link/net_client_types.h"
#include "common/base/problem.h"

/* Sets the status's `reason`, which names the server once it has been joined. `code` is a
 * disconnect_code, or 0 if the server fell silent. */
void disconnect_explain(net_client_status *status, const char *address, uint32_t code,
                        bool had_connected);
net_client_refusal disconnect_refusal(uint32_t code);

#endif
