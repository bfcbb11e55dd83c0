/* Passing on what guests say. */
#ifndef SERVER_HOST_CHAT_H
#define SERVER_HOST_CHAT_H

#include "server/host/server.h"

/* To everyone, or to the speaker's side. One who says too much is told so. */
void chat_relay(server *host, guest *speaker, const message_chat *said);

#endif
