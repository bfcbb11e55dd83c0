/* Lines on their way into a pipe, whose reader may be slow. Nothing here blocks. */
#ifndef CLIENT_BOT_OUTBOX_H
#define CLIENT_BOT_OUTBOX_H

#include "common/base/memory.h"
#include "common/base/problem.h"

typedef struct outbox {
    int pipe;      /* Not owned. */
    int other_end; /* Through which what is unread can be taken back. */
    LIST(char) unsent;
    int sent;                /* How much of that list has in fact gone. */
    int last_size;           /* Of the last line. */
    int64_t added, finished; /* Counts of lines; the second only while it is paced. */
} outbox;

bool outbox_open(outbox *lines, int pipe, problem *why);
void outbox_close(outbox *lines);

/* Adds the newline. */
void outbox_add(outbox *lines, const char *line);
/* Withdraws the last line, if the reader has taken none of it. */
bool outbox_withdraw(outbox *lines);
/* Writes what the pipe has room for. */
void outbox_flush(outbox *lines);

/* Pacing shows when the reader comes for each line. The end of a line is held back until the reader
 * has taken all that comes before it, so whatever it has done by then, it did without that line.
 * Begin before the first flush. POLLOUT then means that the pipe is empty. */
void outbox_set_paced(outbox *lines, bool paced);
/* In place of outbox_flush. True, with nothing written, if the reader has come for a line's end. */
bool outbox_flush_to_end(outbox *lines);
/* Writes that end. */
void outbox_finish_line(outbox *lines);

static inline int outbox_backlog(const outbox *lines) {
    return lines->unsent.count - lines->sent;
}

#endif
