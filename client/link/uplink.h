/* A client's connection to a server: joining, snapshots in, predicted inputs out. It needs no
 * window, and is given the time, in seconds. */
#ifndef CLIENT_LINK_UPLINK_H
#define CLIENT_LINK_UPLINK_H

#include "client/link/terrain_store.h"
#include "common/ai/view.h"
#include "common/net/message.h"
#include "common/net/snapshot.h"

typedef struct uplink uplink;

typedef struct uplink_def {
    transport *net;      /* Already connecting. The uplink takes it over. */
    const char *address; /* For messages. */
    const char *name;
    const char *host_token, *password; /* Or NULL. */
    bool spectator, bot;
    terrain_store *store; /* Lets many uplinks share one map; or NULL. */
} uplink_def;

typedef enum uplink_stage {
    UPLINK_CONNECTING,
    UPLINK_LOADING,
    UPLINK_PLAYING,
    UPLINK_CLOSED
} uplink_stage;

typedef struct uplink_status {
    uplink_stage stage; /* Goes back to UPLINK_LOADING between matches. */
    problem reason;     /* Once closed. */
    bool joined;        /* It has been playing at some time. */
    bool paused;
    int matches;            /* How many it has been welcomed to. */
    float loaded;           /* How much of the map has arrived, from 0 to 1. */
    float round_trip, loss; /* In seconds, and as a share of recent snapshots. */
    int64_t snapshots, snapshot_errors, inputs, corrections;
} uplink_status;

uplink *uplink_create(const uplink_def *def, double now);
/* Says goodbye to the server. */
void uplink_destroy(uplink *link);

/* Takes in what has arrived, predicts the ticks that are due, and sends their inputs. */
void uplink_update(uplink *link, double now);
const uplink_status *uplink_get_status(const uplink *link);

/* Sets what is held from now on. An order, a dash or a press is kept until a tick has used it. */
void uplink_steer(uplink *link, const input *controls);
/* Where a spectator looks: at a character or, with 0, at `camera`. */
void uplink_watch(uplink *link, entity_id character, vec2 camera);
void uplink_say(uplink *link, const char *text, bool team_only);
/* The server agrees only if this client hosts the match, or is the only person in it. */
void uplink_ask_pause(uplink *link, bool paused);

/* "" if the server has not said. */
const char *uplink_name(const uplink *link, entity_id character);

/* What the last update brought. One's own shots, dashes and refused walks come once, as predicted.
 */
typedef struct uplink_news {
    bool has_snapshot;
    LIST(event) events;
    LIST(message_chat) chat;
} uplink_news;
const uplink_news *uplink_get_news(const uplink *link);

/* The newest snapshot, with one's own character as predicted. Only while playing. */
const view *uplink_view(uplink *link);
/* STANDINGS_MAX rows, best first; the unused have no id. Only while playing. */
const standing *uplink_standings(const uplink *link);

/* One's own character as the others are sent it. */
entity_state uplink_own_entity(const own_state *own, const rules *all);

#endif
