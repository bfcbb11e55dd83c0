/* Commands on standard input, which may be closed, or a terminal that belongs to another program.
 */
#ifndef SERVER_DAEMON_CONSOLE_H
#define SERVER_DAEMON_CONSOLE_H

#include "server/core/server.h"

typedef struct console {
    char line[1024];
    size_t length; /* It passes the size of `line` if the line is too long. */
    bool closed;
} console;

/* Call before opening any file, which would take the place of a closed standard input. */
console console_open(void);
/* Runs what has been typed. Never waits. */
void console_update(console *console, server *server);

#endif
