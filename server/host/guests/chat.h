/* Passing on what guests say. */
#ifndef SERVER_HOST_GUESTS_CHAT_H
#define SERVER_HOST_GUESTS_CHAT_H

#include "server/host/server.h"

/* To everyone, or to the speaker's side. One who says too much is told so. */
void chat_relay(server *host, guest *speaker, const message_chat *said);

/* From the server itself, to everyone, the log and any recording. */
void chat_announce(server *host, const char *format, ...) PRINTF_LIKE(2);

/* Tells a guest why it was not heard, but not so often that a flood is answered by a flood. */
void chat_warn(const server *host, guest *speaker, const char *warning);

/* Its place in the listener's `ignored`, or -1. */
int chat_find_ignored(const guest *listener, const guest *speaker);

#endif
