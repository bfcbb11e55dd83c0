/* What orbyard-bot needs from a bot of orbyard/bot.h beyond the public functions, so that the
 * built-in brains and --exec can connect through the same library. */
#ifndef CLIENT_BOT_LIBRARY_H
#define CLIENT_BOT_LIBRARY_H

#include <orbyard/bot.h>

#include "client/link/net_client.h"

/* Returns NULL if the server's address could not be resolved. */
net_client *library_client(orbyard_bot *bot);

#endif
