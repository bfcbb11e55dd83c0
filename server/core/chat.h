/* Passes on what clients say. */
#ifndef SERVER_CORE_CHAT_H
#define SERVER_CORE_CHAT_H

#include "server/core/sessions/sessions.h"

typedef struct chat_room {
    sessions *sessions;
    rate_limit all_lines;
    rate_limit quiet_lines; /* Only those who have not spoken lately can draw on this. */
} chat_room;

/* To everyone, or to the speaker's side. One who says too much is told so. */
void chat_relay(chat_room *room, session *speaker, const message_chat *said);

/* From the server itself, to everyone, the log and any recording. */
void chat_announce(chat_room *room, const char *format, ...) PRINTF_LIKE(2);

/* It holds even if the speaker leaves, and comes back under the same name. */
void chat_set_ignored(session *listener, const session *speaker, bool ignored);
uint64_t chat_identity(const session *speaker);
bool chat_is_ignored(const session *listener, uint64_t identity);

/* A line for the administrators who are in the game, which the caller logs. */
void chat_tell_administrators(const chat_room *room, const char *text);
/* Passes on what the round's mode has said, and how it has failed if it has. Call it before the
 * round can be replaced. */
void chat_speak_for_mode(chat_room *room);

#endif
