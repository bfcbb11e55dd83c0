/* The server of a session, however it is reached: over a network, as a child process, or in this
 * thread. */
#ifndef CLIENT_UI_PLATFORM_SESSION_SERVER_H
#define CLIENT_UI_PLATFORM_SESSION_SERVER_H

#include "client/link/net_client.h"
#include "client/local/local_server.h"
#include "client/servers/secure_connector.h"
#include "client/ui/platform/hosting.h"
#include "client/ui/platform/session_def.h"

typedef struct session_server session_server;
struct session_server {
    /* Unless it is NULL, it comes before each update of the client. It returns false once the
     * server has failed. */
    bool (*update)(session_server *self, double now, problem *why);
    /* Unless it is NULL, it comes after each update of the client, as a program that steers needs.
     */
    void (*steer)(session_server *self, net_client *client, double now);
    /* Frees it. The client must be destroyed first. */
    void (*close)(session_server *self);

    connector *connector;   /* It is NULL until the server can be called. */
    const char *address;    /* Messages call the server by this. */
    const char *host_token; /* It is NULL unless the server is the player's own. */
    int open_port;          /* Others can join the player's own server here, unless it is 0. */
    hosting *hosting;       /* It is NULL until others can be invited to that server. */
    bool has_program;       /* A program steers the character. */
    bool misused;           /* The server rejected its options. */
};

/* Starts a server in this thread. Returns NULL on failure. */
session_server *session_server_start_local(const local_server_def *def, problem *why);
/* Tells a connector which keys the player has agreed to, and which may be sent the password. */
void session_server_pass_trust(secure_connector *connector, const session_def *def);

#endif
