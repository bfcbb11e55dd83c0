/* A connection to one server, or one open replay, with the scene that it gives. It starts the
 * server if that is the player's own. */
#ifndef CLIENT_UI_CLIENT_SESSION_H
#define CLIENT_UI_CLIENT_SESSION_H

#include "client/bot/exec_bot.h"
#include "client/local/local_server.h"
#include "client/scene/scene.h"
#include "client/servers/name_lookup.h"
#include "client/servers/udp_connector.h"
#include "client/ui/child_server.h"
#include "client/ui/replay/record_control.h"
#include "client/ui/replay/replay_player.h"
#include "client/ui/settings.h"

typedef struct session_def {
    char address[ADDRESS_SIZE]; /* If it is empty, the session starts a server. */
    child_server_def hosted;
    /* Unless it is NULL, the server runs in this thread with these settings, and not as a child. */
    const char *const *local_settings;
    bool spectator;
    const char *exec; /* This shell command steers the character, unless it is NULL. */
    /* It is sent to this address alone, and only if the server asks. */
    char password[PASSWORD_SIZE];
    bool has_password_key;    /* The password was typed for a server that had asked for it. */
    net_key password_key;     /* This was the key of the server that asked. */
    bool accept_new_key;      /* Whichever key the server now has is trusted. */
    net_key approved_key;     /* This one new key is trusted. */
    const char *record;       /* The match is recorded in this file, unless it is NULL. */
    replay_player_def replay; /* If it names a file, that is played and there is no server. */
} session_def;

typedef struct client_session {
    session_def def;
    char name[NAME_SIZE];
    child_server server;
    local_server *local;
    name_lookup *lookup;
    udp_connector connector;
    net_client *client; /* It is NULL until there is a server to connect to. */
    scene scene;        /* It is valid only while `playing` or `reconnecting`. */
    path_finder finder; /* It finds the paths that a spectator is shown. */
    exec_bot *program;  /* This is `def.exec`, while that runs. */
    replay_player replay;
    record_control recorder;
    bool held; /* A menu is open, which stops a replay. */
    bool playing, failed;
    bool reconnecting; /* The connection is lost, and the scene is as it was last seen. */
    problem reason;
    net_client_refusal refusal;
} client_session;

/* Any failure shows in `failed`. */
void client_session_start(client_session *session, const session_def *def, const char *name,
                          double now);
void client_session_update(client_session *session, double now);
/* Leaves the session all zero. */
void client_session_stop(client_session *session);

static inline bool client_session_is_solo(const client_session *session) {
    return !*session->def.address && child_server_is_solo(&session->def.hosted);
}

#endif
