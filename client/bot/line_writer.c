#include "client/bot/line_writer.h"

#include <errno.h>
#include <string.h>

#include "common/os/file.h"
#include "common/os/io.h"

enum {
    END_SIZE = 2, /* Some parsers act on the closing brace, so it is held back with the newline. */
    USUAL_PIPE_SIZE = 1 << 16,
};

bool line_writer_open(line_writer *writer, int pipe, problem *why) {
    *writer = (line_writer){pipe, .read_end = io_pipe_open_reader(pipe)};
    return writer->read_end >= 0 ||
           FAIL(why, "cannot open the program's input for reading: %s", strerror(errno));
}

void line_writer_close(line_writer *writer) {
    io_close(writer->read_end);
    free(writer->buffer.items);
}

/* Drops the bytes that have been sent, and makes room for `size` bytes before the unsent ones. */
static char *make_room_in_front(line_writer *writer, int size) {
    int backlog = line_writer_backlog(writer);
    LIST_RESERVE(writer->buffer, size + backlog);
    memmove(writer->buffer.items + size, writer->buffer.items + writer->sent, (size_t)backlog);
    writer->buffer.count = size + backlog;
    writer->sent = 0;
    return writer->buffer.items;
}

void line_writer_add(line_writer *writer, const char *line) {
    if (writer->sent > 0)
        make_room_in_front(writer, 0);
    size_t length = strlen(line);
    writer->last_size = (int)length + 1;
    writer->added++;
    LIST_RESERVE(writer->buffer, writer->buffer.count + writer->last_size);
    memcpy(writer->buffer.items + writer->buffer.count, line, length + 1);
    writer->buffer.count += writer->last_size;
    writer->buffer.items[writer->buffer.count - 1] = '\n';
}

/* One read empties the pipe, so the reader can never get what follows the part taken back. */
static void take_back(line_writer *writer) {
    static char unread[MEGABYTE]; /* The most that Linux lets a pipe hold. */
    ptrdiff_t size = io_read(writer->read_end, unread, sizeof unread);
    if (size > 0)
        memcpy(make_room_in_front(writer, (int)size), unread, (size_t)size);
}

bool line_writer_withdraw(line_writer *writer) {
    if (line_writer_backlog(writer) < writer->last_size)
        take_back(writer);
    bool unread = line_writer_backlog(writer) >= writer->last_size;
    if (unread)
        writer->buffer.count -= writer->last_size;
    writer->added -= unread && writer->last_size > 0;
    writer->last_size = 0;
    return unread;
}

static void write_some(line_writer *writer, int most) {
    ptrdiff_t size = io_write(writer->pipe, writer->buffer.items + writer->sent, (size_t)most);
    writer->sent += size > 0 ? (int)size : 0;
}

void line_writer_flush(line_writer *writer) {
    if (line_writer_backlog(writer) > 0)
        write_some(writer, line_writer_backlog(writer));
}

/* The smallest pipe has one page, and counts as full for as long as anything is in it. */
void line_writer_set_paced(line_writer *writer, bool paced) {
    io_pipe_resize(writer->pipe, paced ? 1 : USUAL_PIPE_SIZE + line_writer_backlog(writer));
}

bool line_writer_flush_to_end(line_writer *writer) {
    if (line_writer_backlog(writer) == 0 || io_pipe_unread(writer->pipe) != 0)
        return false;
    const char *next = writer->buffer.items + writer->sent;
    const char *newline = memchr(next, '\n', (size_t)line_writer_backlog(writer));
    int before_end = (int)(newline + 1 - next) - END_SIZE;
    if (before_end > 0)
        write_some(writer, before_end);
    return before_end <= 0;
}

void line_writer_finish_line(line_writer *writer) {
    write_some(writer, END_SIZE);
    writer->finished++;
}
