/* Reads lines from a pipe whose writer may flood it. It never blocks, and holds a fixed amount. */
#ifndef CLIENT_BOT_LINE_READER_H
#define CLIENT_BOT_LINE_READER_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "client/bot/command_json.h"

enum { LINE_READER_CHUNK_SIZE = 2048 };

/* Set `pipe`, and leave the rest zero. */
typedef struct line_reader {
    int pipe;    /* The caller closes it. */
    bool closed; /* Every writer has closed the pipe. */
    char chunk[LINE_READER_CHUNK_SIZE];
    int next, count;
    char line[COMMAND_LINE_MAX + 1];
    size_t length; /* This is the line's true length, which may be more than `line` holds. */
    bool complete; /* The line's newline has been read. */
    int64_t taken; /* How many of the writer's bytes have gone into lines. */
} line_reader;

/* Reads one more chunk, if the last is used up. Returns false if there is nothing to read. */
bool line_reader_fill(line_reader *reader);
/* Puts the next line that is not blank in `line`. Returns false if the chunk ends first. */
bool line_reader_next(line_reader *reader);
/* Returns how many bytes have been written to the pipe and are not yet taken. */
int line_reader_waiting(const line_reader *reader);

#endif
