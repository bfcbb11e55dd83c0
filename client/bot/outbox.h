/* Lines on their way into a pipe, whose reader may be slow. Nothing here blocks. */
#ifndef CLIENT_BOT_OUTBOX_H
#define CLIENT_BOT_OUTBOX_H

#include "common/base/memory.h"
#include "common/base/problem.h"

typedef struct outbox {
    int pipe;      /* Not owned. */
    int other_end; /* Through which what is unread can be taken back. */
    LIST(char) unsent;
    int sent;      /* How much of that list has in fact gone. */
    int last_size; /* Of the last line. */
} outbox;

bool outbox_open(outbox *lines, int pipe, problem *why);
void outbox_close(outbox *lines);

/* Adds the newline. */
void outbox_add(outbox *lines, const char *line);
/* Withdraws the last line, if the reader has taken none of it. */
bool outbox_withdraw(outbox *lines);
/* Writes what the pipe has room for. */
void outbox_flush(outbox *lines);

static inline int outbox_backlog(const outbox *lines) {
    return lines->unsent.count - lines->sent;
}

#endif
