/* Lines on their way out of a pipe, whose writer may flood it. Nothing here blocks. */
#ifndef CLIENT_BOT_INBOX_H
#define CLIENT_BOT_INBOX_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "client/bot/command.h"

enum { INBOX_CHUNK_SIZE = 2048 };

/* Set `pipe`, and leave the rest zero. */
typedef struct inbox {
    int pipe;    /* Not owned. */
    bool closed; /* By all its writers. */
    char chunk[INBOX_CHUNK_SIZE];
    int next, count;
    char line[COMMAND_LINE_MAX + 1];
    size_t length; /* Counts on past what `line` holds. */
    bool whole;
    int64_t taken; /* All the writer's bytes that have gone into lines. */
} inbox;

/* Reads one more chunk, if the last is used up. False if there is nothing to be had. */
bool inbox_fill(inbox *lines);
/* Makes `line` the next that is not blank. False if the chunk ends first. */
bool inbox_next(inbox *lines);
/* The bytes that have been written to the pipe, and are not yet taken. */
int inbox_waiting(const inbox *lines);

#endif
