/* A client's connection to a server: joining, snapshots in, predicted inputs out. It needs no
 * window, and is given the time, in seconds. */
#ifndef CLIENT_LINK_NET_CLIENT_H
#define CLIENT_LINK_NET_CLIENT_H

#include "client/link/connector.h"
#include "client/maps/map_store.h"
#include "client/scene/scene.h"
#include "common/ai/view.h"
#include "common/net/message.h"
#include "common/net/snapshot.h"

typedef struct net_client net_client;

typedef struct net_client_def {
    connector *server;   /* Must outlive the client. */
    const char *address; /* For messages. */
    const char *name;
    const char *host_token, *password; /* Or NULL. The password is sent only if the server asks. */
    bool spectator, bot;
    bool reconnects;  /* Otherwise a lost connection is the end. */
    map_store *store; /* Lets many clients share one map; or NULL. */
} net_client_def;

enum { RECONNECT_SECONDS = 60 };

typedef enum net_client_stage {
    NET_CLIENT_CONNECTING,
    NET_CLIENT_LOADING,
    NET_CLIENT_PLAYING,
    NET_CLIENT_RECONNECTING, /* Then loading again, with the same score; or closed. */
    NET_CLIENT_CLOSED
} net_client_stage;

/* The reasons for closing that a player can put right by answering a question. */
typedef enum net_client_refusal {
    NET_CLIENT_OTHER_REASON,
    NET_CLIENT_NEEDS_PASSWORD,
    NET_CLIENT_WRONG_PASSWORD,
    NET_CLIENT_KEY_CHANGED
} net_client_refusal;

typedef struct net_client_status {
    net_client_stage stage;     /* Goes back to NET_CLIENT_LOADING between matches. */
    problem reason;             /* Once closed, */
    net_client_refusal refusal; /* and likewise. */
    bool joined;                /* It has been playing at some time. */
    bool spectator;             /* These three are as of the last welcome. */
    float lateness;             /* By how many seconds the server delays what a spectator sees. */
    char server_name[SERVER_NAME_SIZE];
    bool paused;
    bool lockstep;          /* The server waits for its players, */
    bool takes_turns;       /* and this one is a bot, which must call net_client_answer. */
    int matches;            /* How many it has been welcomed to. */
    int32_t map_size;       /* In bytes, as it travels, */
    float loaded;           /* and how much of that has arrived, from 0 to 1. */
    float silence;          /* Seconds since the server was last heard, when it should have been. */
    float patience;         /* While reconnecting: seconds until it gives up. */
    float round_trip, loss; /* In seconds, and as a share of recent snapshots. */
    float delay; /* Seconds from a snapshot's arrival until the others are shown as in it. */
    float download, upload; /* Bytes a second, over the last quarter of a second. */
    int64_t snapshots, snapshot_errors, inputs, corrections;
} net_client_status;

net_client *net_client_create(const net_client_def *def, double now);
/* Says goodbye to the server. */
void net_client_destroy(net_client *client);

/* Takes in what has arrived, predicts the ticks that are due, and sends their inputs. */
void net_client_update(net_client *client, double now);
const net_client_status *net_client_get_status(const net_client *client);

/* Sets what is held from now on. An order, a dash or a press is kept until a tick has used it. */
void net_client_steer(net_client *client, const input *controls);
/* For one that takes turns: ends this one, with the controls as they are now. */
void net_client_answer(net_client *client);
/* Where a spectator looks: at a character or, with 0, at `camera`. */
void net_client_watch(net_client *client, entity_id character, vec2 camera);
/* How many cells each way it would like to see. Only a small match gives more than a player's view.
 */
void net_client_widen(net_client *client, cell reach);
/* Asks to watch or to play. The status shows if the server agrees, and a chat line if it does not.
 */
void net_client_ask_role(net_client *client, bool spectator);
void net_client_say(net_client *client, const char *text, bool team_only);
/* The server agrees only if this client hosts the match, or is the only person in it. */
void net_client_ask_pause(net_client *client, bool paused);

/* "" if the server has not said. */
const char *net_client_name(const net_client *client, entity_id character);

/* What the last update brought. One's own shots, dashes and refused walks come once, as predicted.
 */
typedef struct net_client_news {
    bool has_snapshot;
    LIST(event) events;
    LIST(message_chat) chat;
} net_client_news;
const net_client_news *net_client_get_news(const net_client *client);

/* The newest snapshot, with one's own character as predicted. Only while playing. */
const view *net_client_view(net_client *client);
/* Brings a scene up to this instant. Call it after every net_client_update while playing, always
 * with the same scene. What the scene points to lasts until the next net_client_update. */
void net_client_fill_scene(net_client *client, scene *scene);

/* To wait on, until the next update. -1 if there is none. */
int net_client_socket(const net_client *client);

/* One's own character as the others are sent it. */
entity_state net_client_own_entity(const own_state *own, const rules *rules);

#endif
