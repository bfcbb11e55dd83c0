/* Passes on pings and emotes, to those who may know of them and have not asked not to. */
#ifndef SERVER_CORE_SOCIAL_CALLOUTS_H
#define SERVER_CORE_SOCIAL_CALLOUTS_H

#include "server/core/chat.h"

typedef struct late_callout {
    int32_t tick;
    uint64_t identity; /* The speaker's, as the lists of the ignored have it. */
    callout callout;
} late_callout;

/* All zero is new. */
typedef struct callouts {
    LIST(late_callout) late; /* Delayed spectators have yet to hear these, oldest first. */
    LIST(session *) callers; /* It is used only within an update. */
} callouts;

void callouts_free(callouts *callouts);
/* Keeps a client's callout for the next tick, unless it is muted or has made too many. */
void callouts_take(const sessions *sessions, session *speaker, const callout *asked);
/* Call before each step. */
void callouts_update(callouts *callouts, const sessions *sessions);

#endif
