/* When the world steps, and when what the clients do takes effect: by the clock, as fast as it can,
 * or in turns. */
#ifndef SERVER_CORE_PACING_PACING_H
#define SERVER_CORE_PACING_PACING_H

#include "server/core/chat.h"
#include "server/core/pause.h"
#include "server/core/sessions/snapshot_sender.h"

/* What the process should do before the next tick. */
typedef struct pacing_wait {
    double until;
    bool ends_on_packet; /* The wait is over early if anything arrives. */
    bool was_late;       /* The last tick ended after the next was due. */
} pacing_wait;

typedef struct pacing pacing;

typedef struct pacing_hooks {
    /* The same seed and players give the same match, so nothing may change in the middle of a
     * round. */
    bool repeatable;

    session_clock (*read_clock)(const pacing *self, double now);
    /* Whether to step now. It may first make changes that were held back, or begin a round. */
    bool (*prepare_step)(pacing *self);
    /* It is called after each step that did not end the match. */
    void (*send_snapshots)(pacing *self, snapshot_sender *sender);
    /* It is given when the last tick began and ended. */
    pacing_wait (*schedule)(pacing *self, double began, double ended);

    /* A client is ready to play, has gone, or has said something. */
    void (*enter)(pacing *self, session *session);
    void (*leave)(pacing *self, session *session);
    void (*say)(pacing *self, session *speaker, const message_chat *said);
    /* False if no honest client would have sent it. */
    bool (*take_answer)(pacing *self, session *session, const message *answer);

    void (*destroy)(pacing *self);
} pacing_hooks;

/* Each kind of pacing has this as the first member of its own state. */
struct pacing {
    const pacing_hooks *hooks;
    sessions *sessions;
    chat_room *chat;
    const pause_state *pause;
};

/* The world runs 60 ticks a second. */
pacing *pacing_create_real_time(chat_room *chat, const pause_state *pause);
/* The world keeps to the clock only while someone is connected. */
pacing *pacing_create_unpaced(chat_room *chat, const pause_state *pause);
/* The world waits for its players. */
pacing *pacing_create_lockstep(chat_room *chat, const pause_state *pause);

#endif
