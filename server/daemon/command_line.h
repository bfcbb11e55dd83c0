/* The server's flags: one for each setting, and a few of its own. */
#ifndef SERVER_DAEMON_COMMAND_LINE_H
#define SERVER_DAEMON_COMMAND_LINE_H

#include "server/config/sources.h"

/* Exits after a mistake, or a flag that only prints something. The result lasts as long as the
 * program. */
const config_sources *command_line_parse(int argc, const char **argv);

#endif
