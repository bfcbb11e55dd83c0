/* Passing on what clients say. */
#ifndef SERVER_CORE_CHAT_H
#define SERVER_CORE_CHAT_H

#include "server/core/server.h"

/* To everyone, or to the speaker's side. One who says too much is told so. */
void chat_relay(server *server, session *speaker, const message_chat *chat);

/* From the server itself, to everyone, the log and any recording. */
void chat_announce(server *server, const char *format, ...) PRINTF_LIKE(2);

/* Tells a client why it was not heard, but not so often that a flood is answered by a flood. */
void chat_warn(const server *server, session *speaker, const char *warning);

/* Its place in the listener's `ignored`, or -1. */
int chat_find_ignored(const session *listener, const session *speaker);

#endif
