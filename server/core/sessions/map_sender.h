/* Sends the map to those who ask, in turn, and no faster than leaves the ticks on time. */
#ifndef SERVER_CORE_SESSIONS_MAP_SENDER_H
#define SERVER_CORE_SESSIONS_MAP_SENDER_H

#include "server/core/sessions/sessions.h"

/* All zero is idle. */
typedef struct map_sender {
    int turn; /* The session that was served last. */
    double busy_until;
} map_sender;

/* The client says that it holds this much of the map or, with the whole size, that it is getting it
 * another way. False if no honest client would say that. */
bool map_sender_take_request(const sessions *sessions, session *session, int32_t held);

/* Call on each tick. */
void map_sender_send(map_sender *sender, const sessions *sessions);

#endif
