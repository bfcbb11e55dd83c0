/* A server of one's own, as a child process that never outlives this one. */
#ifndef CLIENT_UI_CHILD_SERVER_H
#define CLIENT_UI_CHILD_SERVER_H

#include "common/net/message.h"
#include "common/os/child.h"
#include "common/program/options.h"

/* The server's options, as text. NULL leaves one to the server, except that with neither `bind`
 * nor `port` the game is solo: on loopback and a free port. */
typedef struct child_server_def {
    const char *map, *mode, *bots, *skill, *npcs, *seed, *tileset, *tile_size, *bind, *port;
    text_list rules, walls;
    char password[PASSWORD_SIZE]; /* If it is empty, the server takes the environment's. */
} child_server_def;

static inline bool child_server_is_solo(const child_server_def *def) {
    return !def->bind && !def->port;
}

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

bool child_server_start(child_server *server, const child_server_def *def, problem *why);
/* Reads what the server prints, without waiting. False once it has ended. */
bool child_server_poll(child_server *server, problem *why);
void child_server_stop(child_server *server);

#endif
