/* --lockstep: the world waits for its players. Each is sent a view, and when all have answered it
 * runs a turn of two ticks. Whatever arrives in between is put in a fixed order first, so the same
 * seed and the same players give the same match. */
#ifndef SERVER_CORE_PACING_LOCKSTEP_H
#define SERVER_CORE_PACING_LOCKSTEP_H

#include "common/base/memory.h"
#include "common/net/message.h"

/* These two are for lockstep.c alone, and start as zero. */
typedef struct lockstep {
    bool full;         /* Every place has been taken, and they have not all left since. */
    double shown_at;   /* When the players were last sent a view, */
    double watched_at; /* and the spectators. */
    LIST(entity_id) leavers;
} lockstep;

typedef struct turn_taker {
    bool ready;         /* To enter the match. */
    bool owes, overdue; /* An answer. It is sent no other view until then. */
    message_chat saying;
} turn_taker;

struct server;
struct session;

/* Whether to run a tick now. If one is the first of its turn, makes the world ready for it. */
bool lockstep_prepare_tick(struct server *server);
/* Call after each tick. Sends the views that are due. */
void lockstep_show(struct server *server);
/* Sleeps until there may be something to do, or for the length of a tick. */
void lockstep_wait(const struct server *server);

/* Each of these is false if it is no business of the lockstep, and is then up to the caller. */
bool lockstep_hold_entry(const struct server *server, struct session *session);
bool lockstep_hold_chat(struct server *server, struct session *session, const message_chat *chat);

/* False if no honest client would have sent it. */
bool lockstep_take_answer(struct server *server, struct session *session, const message *answer);
/* Takes over the character of a client that is leaving. */
void lockstep_release(struct server *server, entity_id leaver);

#endif
