#include "client/bot/inbox.h"

#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

bool inbox_fill(inbox *lines) {
    if (lines->next < lines->count)
        return true;
    ssize_t size = read(lines->pipe, lines->chunk, sizeof lines->chunk);
    if (size == 0 && !lines->closed) {
        lines->closed = true;
        lines->chunk[size++] = '\n'; /* The last line may lack its own. */
        lines->taken--;              /* The writer did not write that. */
    }
    lines->next = 0;
    lines->count = size > 0 ? (int)size : 0;
    return lines->count > 0;
}

bool inbox_next(inbox *lines) {
    while (lines->next < lines->count) {
        if (lines->whole)
            lines->length = 0;
        char letter = lines->chunk[lines->next++];
        lines->taken++;
        lines->whole = letter == '\n';
        size_t place = lines->length < COMMAND_LINE_MAX ? lines->length : COMMAND_LINE_MAX;
        lines->line[place] = lines->whole ? '\0' : letter;
        if (!lines->whole)
            lines->length++;
        else if (strspn(lines->line, " \t\r") != lines->length)
            return true;
    }
    return false;
}

int inbox_waiting(const inbox *lines) {
    int unread = 0;
    ioctl(lines->pipe, FIONREAD, &unread);
    return unread + lines->count - lines->next;
}
