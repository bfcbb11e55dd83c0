/* A server of one's own, as a child process that never outlives this one. */
#ifndef CLIENT_DESKTOP_CHILD_SERVER_H
#define CLIENT_DESKTOP_CHILD_SERVER_H

#include "client/ui/platform/session_def.h"
#include "common/net/address.h"
#include "common/os/child.h"

/* All zero has no server. */
typedef struct child_server {
    const hosted_def *def;
    child process;
    char token[HOST_TOKEN_SIZE];
    char address[64];  /* This is where to connect. It is empty until the server is ready. */
    udp_address bound; /* This is where it listens, once it is ready. */
    int web_port;      /* It is 0 unless it serves the page. */
    problem no_page;   /* Unless it is empty, it tells the host why the page is not served. */
    bool relaunched;   /* It failed with the page, and was started again without. */
    bool misused;      /* The server rejected its options. */
    problem error;     /* This is the last error that the server reported. */
    char line[sizeof(problem)];
    size_t line_length;
} child_server;

/* `def` must outlive it. A server that cannot serve the page starts without. */
bool child_server_start(child_server *server, const hosted_def *def, problem *why);
/* Reads what the server prints, without waiting. False once it has ended. */
bool child_server_poll(child_server *server, problem *why);
void child_server_stop(child_server *server);

#endif
