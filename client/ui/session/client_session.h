/* A connection to one server, or one open replay, with the scene that it gives. It starts the
 * server if that is the player's own. */
#ifndef CLIENT_UI_SESSION_CLIENT_SESSION_H
#define CLIENT_UI_SESSION_CLIENT_SESSION_H

#include "client/scene/scene.h"
#include "client/ui/platform/platform.h"
#include "client/ui/session/record_control.h"
#include "client/ui/session/replay_controls.h"

typedef struct client_session {
    session_def def;
    char name[NAME_SIZE];
    chassis_id chassis;     /* The first life is in this one. Set it before the first update. */
    livery livery;          /* Set this then too. */
    session_server *server; /* It is NULL for a replay. */
    net_client *client;     /* It is NULL until there is a server to connect to. */
    scene scene;            /* It is valid only while `playing` or `reconnecting`. */
    path_finder finder;     /* It finds the paths that a spectator is shown. */
    replay_controls replay;
    record_control recorder;
    bool held; /* A menu is open, which stops a replay. */
    bool playing, failed;
    bool reconnecting; /* The connection is lost, and the scene is as it was last seen. */
    char server_name[SERVER_NAME_SIZE]; /* It is empty until the server has let the client in. */
    problem reason;
    net_client_refusal refusal;
} client_session;

/* Any failure shows in `failed`. */
void client_session_start(client_session *session, const platform *platform, const session_def *def,
                          const char *name);
void client_session_update(client_session *session, double now);
/* Leaves the session all zero. */
void client_session_stop(client_session *session);

static inline bool client_session_has_program(const client_session *session) {
    return session->server && session->server->has_program;
}

/* Returns how many other people play on the server that this session started. */
static inline int client_session_guests(const client_session *session) {
    const scene *scene = &session->scene;
    bool plays = (scene->own || scene->sidelined) && !client_session_has_program(session);
    return session->playing && session->client && !*session->def.address
               ? int_max(scene->head.match.people - plays, 0)
               : 0;
}

static inline bool client_session_is_solo(const client_session *session) {
    return !*session->def.address && hosted_is_solo(&session->def.hosted);
}

#endif
