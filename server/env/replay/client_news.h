/* What a server would have told one client, where that is less than all that happened. A client is
 * not sent an event far from its view, or one that would give away someone hidden. So it counts no
 * such hit, and flies the shot on. This follows sees_event in server/sync/snapshot_plan.c. */
#ifndef SERVER_ENV_REPLAY_CLIENT_NEWS_H
#define SERVER_ENV_REPLAY_CLIENT_NEWS_H

#include "common/ai/tally.h"
#include "common/ai/view.h"
#include "common/replay/frame.h"

/* What all the clients' next snapshots are made from. All zero is a new one. */
typedef struct snapshot_source {
    LIST(event) events;      /* These have happened since the last snapshot. */
    LIST(replay_shot) shots; /* These were flying at it. */
} snapshot_source;

void snapshot_source_add(snapshot_source *self, const replay_frame *frame);
/* Call it once every client has had its snapshot of this frame. */
void snapshot_source_settle(snapshot_source *self, const replay_frame *frame);
void snapshot_source_free(snapshot_source *self);

enum { KNOWN_VOLLEYS = 1024, STRAY_SHOTS_MAX = 32 };

typedef struct known_volley {
    int32_t id;
    int32_t listed_in; /* The server counts on the client having it after this snapshot. */
} known_volley;

/* All zero is a client that has been told nothing. */
typedef struct client_news {
    int32_t snapshots;                   /* It has had so many. */
    known_volley volleys[KNOWN_VOLLEYS]; /* Each is at its id's remainder. */
    replay_shot strays[STRAY_SHOTS_MAX]; /* These have stopped, and it has not heard so. */
    int stray_count;
} client_news;

/* Takes a snapshot of the frame, and counts the events that it tells of. `everything` is the
 * frame's view, with the client's `own`. */
void client_news_receive(client_news *self, const snapshot_source *source,
                         const replay_frame *frame, const view *everything, tally *counted);
/* Adds the shots that only this client believes in. */
void client_news_add_strays(const client_news *self, view *view);

#endif
