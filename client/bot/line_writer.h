/* Writes lines to a pipe whose reader may be slow. It never blocks, and it can take back a line
 * that has not been read, so that a newer view replaces a stale one. */
#ifndef CLIENT_BOT_LINE_WRITER_H
#define CLIENT_BOT_LINE_WRITER_H

#include "common/base/memory.h"
#include "common/base/problem.h"

typedef struct line_writer {
    int pipe;     /* The caller closes it. */
    int read_end; /* Unread bytes are taken back through this second reader of the pipe. */
    LIST(char) buffer;
    int sent;         /* How many bytes at the front of `buffer` are already in the pipe. */
    int last_size;    /* The size of the last line, or 0 once that cannot be withdrawn. */
    int64_t added;    /* How many lines have been added and not withdrawn. */
    int64_t finished; /* How many lines line_writer_finish_line has ended. */
} line_writer;

bool line_writer_open(line_writer *writer, int pipe, problem *why);
void line_writer_close(line_writer *writer);

/* Queues the line, with a newline after it. */
void line_writer_add(line_writer *writer, const char *line);
/* Withdraws the last line, if the reader has taken none of it. */
bool line_writer_withdraw(line_writer *writer);
/* Writes as much as the pipe has room for. */
void line_writer_flush(line_writer *writer);

/* Pacing shows when the reader comes for each line. The end of a line is held back until the reader
 * has taken all that comes before it, so whatever the reader has done by then, it did without that
 * line. Turn it on before the first flush. The pipe is then writable only when it is empty. */
void line_writer_set_paced(line_writer *writer, bool paced);
/* Takes the place of line_writer_flush while paced. Returns true, and writes nothing, if the reader
 * has taken all but the end of a line. */
bool line_writer_flush_to_end(line_writer *writer);
/* Writes the end of the line that line_writer_flush_to_end held back. */
void line_writer_finish_line(line_writer *writer);

static inline int line_writer_backlog(const line_writer *writer) {
    return writer->buffer.count - writer->sent;
}

#endif
