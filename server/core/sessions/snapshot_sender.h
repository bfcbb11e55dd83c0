/* Writes and sends the snapshots of a tick, shared among threads. Each client is sent the same
 * bytes however many threads there are. */
#ifndef SERVER_CORE_SESSIONS_SNAPSHOT_SENDER_H
#define SERVER_CORE_SESSIONS_SNAPSHOT_SENDER_H

#include "server/core/sessions/sessions.h"

typedef struct snapshot_sender snapshot_sender;

/* The sessions must outlive it. */
snapshot_sender *snapshot_sender_create(const sessions *sessions, int threads);
void snapshot_sender_destroy(snapshot_sender *sender);

/* Call it after a step. It leaves out those whose turn is on another tick, whose link is congested,
 * or who are sent only the views that they must answer. */
void snapshot_sender_send(snapshot_sender *sender);

#endif
