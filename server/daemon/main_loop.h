/* The server's main loop. */
#ifndef SERVER_DAEMON_MAIN_LOOP_H
#define SERVER_DAEMON_MAIN_LOOP_H

#include "server/daemon/console.h"
#include "server/daemon/monitor.h"

/* Ticks until a signal, a command or the server's duration ends it. */
void main_loop_run(server *server, console *console, monitor *monitor, tick_record *record);

#endif
