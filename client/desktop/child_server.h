/* A server of one's own, as a child process that never outlives this one. */
#ifndef CLIENT_DESKTOP_CHILD_SERVER_H
#define CLIENT_DESKTOP_CHILD_SERVER_H

#include "client/ui/session_def.h"
#include "common/os/child.h"

/* All zero has no server. */
typedef struct child_server {
    child process;
    char token[HOST_TOKEN_SIZE];
    char address[64]; /* This is where to connect. It is empty until the server is ready. */
    bool misused;     /* The server rejected its options. */
    problem error;    /* This is the last error that the server reported. */
    char line[sizeof(problem)];
    size_t line_length;
} child_server;

bool child_server_start(child_server *server, const hosted_def *def, problem *why);
/* Reads what the server prints, without waiting. False once it has ended. */
bool child_server_poll(child_server *server, problem *why);
void child_server_stop(child_server *server);

#endif
