/* A stay on one server, or in one replay: starting it if need be, connecting, and keeping the
 * scene. */
#ifndef CLIENT_UI_CLIENT_SESSION_H
#define CLIENT_UI_CLIENT_SESSION_H

#include "client/bot/exec_bot.h"
#include "client/scene/scene.h"
#include "client/servers/name_lookup.h"
#include "client/servers/udp_connector.h"
#include "client/ui/child_server.h"
#include "client/ui/replay/record_control.h"
#include "client/ui/replay/replay_player.h"
#include "client/ui/settings.h"

typedef struct session_def {
    char address[ADDRESS_SIZE]; /* Empty to host. */
    child_server_def hosted;
    bool spectator;
    const char *exec;             /* A shell command that steers the character, or NULL. */
    char password[PASSWORD_SIZE]; /* For this address alone, and only if the server asks. */
    bool has_asker;               /* It was typed for a server that had asked, */
    net_key asker;                /* and that had this key. */
    bool accept_new_key;          /* Whichever the server now has, */
    net_key approved_key;         /* or only this one. */
    const char *record;           /* A file to record the match in, or NULL. */
    replay_player_def replay;     /* A replay, in place of any server. */
} session_def;

typedef struct client_session {
    session_def def;
    char name[NAME_SIZE];
    child_server server;
    name_lookup *lookup; /* The server's address, from when there is a server. */
    udp_connector connector;
    net_client *client; /* NULL until there is a server to connect to. */
    scene scene;        /* Only while `playing` or `stranded`. */
    exec_bot *program;  /* `def.exec`, while it runs. */
    replay_player replay;
    record_control recorder;
    bool held; /* A menu is open, which stops a replay. */
    bool playing, failed;
    bool reconnecting; /* Reconnecting, with the world as it was last seen. */
    problem reason;
    net_client_refusal refusal;
} client_session;

/* Any failure shows in `failed`. */
void client_session_start(client_session *session, const session_def *def, const char *name,
                          double now);
void client_session_update(client_session *session, double now);
/* Leaves it all zero. */
void client_session_stop(client_session *session);

static inline bool client_session_is_solo(const client_session *session) {
    return !*session->def.address && child_server_is_solo(&session->def.hosted);
}

#endif
