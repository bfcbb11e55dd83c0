/* What orbyard-bot needs from a bot of orbyard/bot.h beyond the public functions, so that the
 * built-in brains and --exec can play through the same library. */
#ifndef CLIENT_BOT_LIBRARY_H
#define CLIENT_BOT_LIBRARY_H

#include <orbyard/bot.h>

#include "client/link/net_client.h"

/* Returns NULL if the server's address could not be resolved. */
net_client *library_client(orbyard_bot *bot);
/* Returns NULL unless the bot is playing. */
const view *library_view(orbyard_bot *bot);
/* Replaces all that the next orbyard_bot_send would send, except chat and the choice of chassis. */
void library_set_input(orbyard_bot *bot, const input *controls);

#endif
