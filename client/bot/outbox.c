#include "client/bot/outbox.h"

#include <errno.h>
#include <fcntl.h>
#include <string.h>
#include <unistd.h>

#include "common/base/file.h"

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
    lines->last_size = 0;
    return unread;
}

void outbox_flush(outbox *lines) {
    if (outbox_backlog(lines) == 0)
        return;
    ssize_t size =
        write(lines->pipe, lines->unsent.items + lines->sent, (size_t)outbox_backlog(lines));
    lines->sent += size > 0 ? (int)size : 0;
}
