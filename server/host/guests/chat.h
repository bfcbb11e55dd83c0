/* Passing on what guests say. */
#ifndef SERVER_HOST_GUESTS_CHAT_H
#define SERVER_HOST_GUESTS_CHAT_H

#include "server/host/server.h"

/* To everyone, or to the speaker's side. One who says too much is told so. */
void chat_relay(server *host, guest *speaker, const message_chat *said);

/* From the server itself, to everyone, the log and any recording. */
void chat_announce(server *host, const char *format, ...) PRINTF_LIKE(2);

/* Whether a guest may say another line. If not, it is told. */
bool chat_allows(server *host, guest *speaker);

/* Its place in the listener's `ignored`, or -1. */
int chat_find_ignored(const guest *listener, const guest *speaker);

#endif
