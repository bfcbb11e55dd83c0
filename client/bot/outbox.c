#include "client/bot/outbox.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

#include "common/os/file.h"

enum {
    END_SIZE = 2, /* The newline and the brace before it, at which some parsers already act. */
    USUAL_PIPE_SIZE = 1 << 16,
};

bool outbox_open(outbox *lines, int pipe, problem *why) {
    file_path name = file_path_of("/proc/self/fd/%d", pipe);
    *lines = (outbox){pipe, .other_end = open(name.text, O_RDONLY | O_NONBLOCK | O_CLOEXEC)};
    return lines->other_end >= 0 || FAIL(why, "cannot open %s: %s", name.text, strerror(errno));
}

void outbox_close(outbox *lines) {
    close(lines->other_end);
    free(lines->unsent.items);
}

/* Makes the first `sent` bytes room for `size`, which are then unsent. */
static char *make_room_in_front(outbox *lines, int size) {
    int backlog = outbox_backlog(lines);
    LIST_RESERVE(lines->unsent, size + backlog);
    memmove(lines->unsent.items + size, lines->unsent.items + lines->sent, (size_t)backlog);
    lines->unsent.count = size + backlog;
    lines->sent = 0;
    return lines->unsent.items;
}

void outbox_add(outbox *lines, const char *line) {
    if (lines->sent > 0)
        make_room_in_front(lines, 0);
    size_t length = strlen(line);
    lines->last_size = (int)length + 1;
    lines->added++;
    LIST_RESERVE(lines->unsent, lines->unsent.count + lines->last_size);
    memcpy(lines->unsent.items + lines->unsent.count, line, length + 1);
    lines->unsent.count += lines->last_size;
    lines->unsent.items[lines->unsent.count - 1] = '\n';
}

/* One read empties the pipe, so the reader can never get what follows the part taken back. */
static void take_back(outbox *lines) {
    static char unread[MEGABYTE]; /* The most that Linux lets a pipe hold. */
    ssize_t size = read(lines->other_end, unread, sizeof unread);
    if (size > 0)
        memcpy(make_room_in_front(lines, (int)size), unread, (size_t)size);
}

bool outbox_withdraw(outbox *lines) {
    if (outbox_backlog(lines) < lines->last_size)
        take_back(lines);
    bool unread = outbox_backlog(lines) >= lines->last_size;
    if (unread)
        lines->unsent.count -= lines->last_size;
    lines->added -= unread && lines->last_size > 0;
    lines->last_size = 0;
    return unread;
}

static void write_some(outbox *lines, int most) {
    ssize_t size = write(lines->pipe, lines->unsent.items + lines->sent, (size_t)most);
    lines->sent += size > 0 ? (int)size : 0;
}

void outbox_flush(outbox *lines) {
    if (outbox_backlog(lines) > 0)
        write_some(lines, outbox_backlog(lines));
}

/* The smallest pipe has one page, and counts as full for as long as anything is in it. */
void outbox_set_paced(outbox *lines, bool paced) {
    fcntl(lines->pipe, F_SETPIPE_SZ, paced ? 1 : USUAL_PIPE_SIZE + outbox_backlog(lines));
}

bool outbox_flush_to_end(outbox *lines) {
    int unread = 0;
    if (outbox_backlog(lines) == 0 || ioctl(lines->pipe, FIONREAD, &unread) != 0 || unread > 0)
        return false;
    const char *next = lines->unsent.items + lines->sent;
    const char *newline = memchr(next, '\n', (size_t)outbox_backlog(lines));
    int before_end = (int)(newline + 1 - next) - END_SIZE;
    if (before_end > 0)
        write_some(lines, before_end);
    return before_end <= 0;
}

void outbox_finish_line(outbox *lines) {
    write_some(lines, END_SIZE);
    lines->finished++;
}
