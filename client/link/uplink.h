/* A client's connection to a server: joining, snapshots in, predicted inputs out. It needs no
 * window, and is given the time, in seconds. */
#ifndef CLIENT_LINK_UPLINK_H
#define CLIENT_LINK_UPLINK_H

#include "client/link/phone.h"
#include "client/link/terrain_store.h"
#include "common/ai/view.h"
#include "common/net/message.h"
#include "common/net/snapshot.h"

typedef struct uplink uplink;

typedef struct uplink_def {
    phone *server;       /* Must outlive the uplink. */
    const char *address; /* For messages. */
    const char *name;
    const char *host_token, *password; /* Or NULL. The password is sent only if the server asks. */
    bool spectator, bot;
    bool reconnects;      /* Otherwise a lost connection is the end. */
    terrain_store *store; /* Lets many uplinks share one map; or NULL. */
} uplink_def;

enum { RECONNECT_SECONDS = 60 };

typedef enum uplink_stage {
    UPLINK_CONNECTING,
    UPLINK_LOADING,
    UPLINK_PLAYING,
    UPLINK_RECONNECTING, /* Then loading again, with the same score; or closed. */
    UPLINK_CLOSED
} uplink_stage;

/* The reasons for closing that a player can put right by answering a question. */
typedef enum uplink_refusal {
    UPLINK_OTHER_REASON,
    UPLINK_NEEDS_PASSWORD,
    UPLINK_WRONG_PASSWORD,
    UPLINK_KEY_CHANGED
} uplink_refusal;

typedef struct uplink_status {
    uplink_stage stage;     /* Goes back to UPLINK_LOADING between matches. */
    problem reason;         /* Once closed, */
    uplink_refusal refusal; /* and likewise. */
    bool joined;            /* It has been playing at some time. */
    bool spectator;         /* These three are as of the last welcome. */
    float lateness;         /* By how many seconds the server delays what a spectator sees. */
    char server_name[SERVER_NAME_SIZE];
    bool paused;
    bool lockstep;          /* The server waits for its players, */
    bool takes_turns;       /* and this one is a bot, which must call uplink_answer. */
    int matches;            /* How many it has been welcomed to. */
    int32_t map_size;       /* In bytes, as it travels, */
    float loaded;           /* and how much of that has arrived, from 0 to 1. */
    float silence;          /* Seconds since the server was last heard, when it should have been. */
    float patience;         /* While reconnecting: seconds until it gives up. */
    float round_trip, loss; /* In seconds, and as a share of recent snapshots. */
    float delay; /* Seconds from a snapshot's arrival until the others are shown as in it. */
    float download, upload; /* Bytes a second, over the last quarter of a second. */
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
/* For one that takes turns: ends this one, with the controls as they are now. */
void uplink_answer(uplink *link);
/* Where a spectator looks: at a character or, with 0, at `camera`. */
void uplink_watch(uplink *link, entity_id character, vec2 camera);
/* How many cells each way it would like to see. Only a small match gives more than a player's view.
 */
void uplink_widen(uplink *link, cell reach);
/* Asks to watch or to play. The status shows if the server agrees, and a chat line if it does not.
 */
void uplink_ask_role(uplink *link, bool spectator);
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
/* To wait on, until the next update. -1 if there is none. */
int uplink_socket(const uplink *link);

/* One's own character as the others are sent it. */
entity_state uplink_own_entity(const own_state *own, const rules *all);

#endif
