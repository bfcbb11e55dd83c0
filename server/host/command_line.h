/* What the host asked for. */
#ifndef SERVER_HOST_COMMAND_LINE_H
#define SERVER_HOST_COMMAND_LINE_H

#include "server/host/server.h"

typedef struct server_options {
    server_def def; /* Less the transport, the venues and the files. */
    LIST(map_source) maps;
    const char *bind, *key_file, *stats;
    int port;
    double duration; /* Below 0 for no limit. */
} server_options;

/* Exits after --help, --version, --list-rules or a mistake. */
server_options command_line_parse(int argc, const char **argv);

#endif
