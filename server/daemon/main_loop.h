/* The server's main loop. */
#ifndef SERVER_DAEMON_MAIN_LOOP_H
#define SERVER_DAEMON_MAIN_LOOP_H

#include "server/daemon/console.h"
#include "server/daemon/monitor.h"
#include "server/daemon/web/web_server.h"

/* Ticks until a signal, a command, `duration` or `rounds` ends the server. */
void main_loop_run(server *server, console *console, monitor *monitor, web_server *web,
                   tick_record *record);

#endif
