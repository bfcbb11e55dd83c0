/* Stops the world, for an administrator or for someone who is playing alone. */
#ifndef SERVER_CORE_PAUSE_H
#define SERVER_CORE_PAUSE_H

#include "server/core/sessions/sessions.h"

typedef struct pause_state {
    sessions *sessions;
    bool paused;
    const session *holder; /* The pause ends if this one leaves. It is NULL for a command's. */
} pause_state;

void pause_set(pause_state *pause, const session *holder, bool paused);
/* Does nothing for a client who may not. */
void pause_request(pause_state *pause, session *asker, bool paused);

/* Tells a newcomer of a pause, or ends one whose holder is now no longer alone. */
void pause_meet(pause_state *pause, const session *newcomer);
void pause_forget(pause_state *pause, const session *leaver);

/* Whether the world stands still. A pause lets a chapter's first tick pass, because clients can be
 * shown only the ticks after it. */
bool pause_holds(const pause_state *pause);
/* Call on each tick of a pause. Sends one snapshot to those who would otherwise be left loading. */
void pause_show(const pause_state *pause);

#endif
