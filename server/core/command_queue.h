/* The commands that wait while a map loads or a ban is saved, so that each finds what those before
 * it did. */
#ifndef SERVER_CORE_COMMAND_QUEUE_H
#define SERVER_CORE_COMMAND_QUEUE_H

#include "common/base/memory.h"
#include "common/base/problem.h"

enum { COMMAND_LINE_SIZE = 1024, WAITING_COMMANDS_MAX = 256 };

struct request;
typedef bool command_routine(const struct request *request, problem *why);

typedef struct waiting_command {
    int64_t caller; /* A session's number, or 0 for the console. */
    char text[COMMAND_LINE_SIZE];
} waiting_command;

typedef struct command_queue {
    /* The rest of the command that asked for the map, or NULL if none did; and its arguments. */
    command_routine *continuation;
    waiting_command unfinished;
    waiting_command
        confirmation; /* Unless it is empty, this is the reply to a change of the bans. */
    LIST(waiting_command) waiting; /* Whole lines, the oldest first. */
} command_queue;

#endif
