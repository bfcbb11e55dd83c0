/* What a net_client is given and what it reports. Its parts share these types, and so need not
 * include net_client.h. Times are in seconds. */
#ifndef CLIENT_LINK_NET_CLIENT_TYPES_H
#define CLIENT_LINK_NET_CLIENT_TYPES_H

#include "client/link/connector.h"
#include "client/maps/map_store.h"
#include "common/net/message.h"

typedef struct net_client_def {
    connector *server;   /* It must outlive the client. */
    const char *address; /* It is used only in error messages. */
    const char *name;
    livery livery; /* With no paint, the server chooses one. */
    /* Either may be NULL. The password is sent only if the server asks for it. */
    const char *host_token, *password;
    bool spectator, bot;
    chassis_id chassis; /* The first life is in this one. Inputs choose the later ones. */
    bool reconnects;    /* Without this, a lost connection closes the client. */
    map_store *store;   /* Clients that are given one store share their maps. It may be NULL. */
} net_client_def;

enum { RECONNECT_SECONDS = 60 };

typedef enum net_client_stage {
    NET_CLIENT_CONNECTING,
    NET_CLIENT_LOADING, /* The client comes back to this stage for each new match. */
    NET_CLIENT_PLAYING,
    NET_CLIENT_RECONNECTING, /* If that succeeds, the client loads again and keeps its score. */
    NET_CLIENT_CLOSED
} net_client_stage;

/* Why a connection closed. A player can put the last three right by answering a question. */
typedef enum net_client_refusal {
    NET_CLIENT_OTHER_REASON,
    NET_CLIENT_FULL,
    NET_CLIENT_TURNED_AWAY,
    NET_CLIENT_SHUT_DOWN,
    NET_CLIENT_NEEDS_PASSWORD,
    NET_CLIENT_WRONG_PASSWORD,
    NET_CLIENT_KEY_CHANGED
} net_client_refusal;

typedef struct net_client_status {
    net_client_stage stage;
    bool joined; /* The client has reached NET_CLIENT_PLAYING at least once. */
    bool paused;
    int matches; /* How many welcomes it has received. */

    /* Once the stage is NET_CLIENT_CLOSED, these say why. */
    problem reason;
    net_client_refusal refusal;

    /* These come from the last welcome. */
    bool spectator;
    float spectator_delay; /* How long the server delays what a spectator sees. */
    char server_name[SERVER_NAME_SIZE];
    bool lockstep;    /* The server waits for its players. */
    bool takes_turns; /* This client is a bot in lockstep, so it must call net_client_answer. */
    int32_t map_size; /* The size of the packed map, in bytes. */

    float loaded;  /* How much of the map has arrived, from 0 to 1. */
    float silence; /* How long the server has sent nothing, at times when it should have. */
    float reconnect_time_left; /* How much longer the client will try to reconnect. */
    float round_trip;
    float loss;  /* The share of recent snapshots that never arrived. */
    float delay; /* How long a snapshot waits before the other entities are shown as in it. */
    float download, upload; /* Bytes a second, over the last quarter of a second. */
    int64_t snapshots, snapshot_errors, inputs, corrections;
} net_client_status;

/* What the last update brought. The player's own shots, dashes and refused walks are reported once,
 * when they are predicted. */
typedef struct net_client_news {
    bool has_snapshot;
    LIST(event) events;
    LIST(message_chat) chat;
} net_client_news;

#endif
