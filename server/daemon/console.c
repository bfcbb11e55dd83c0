#include "server/daemon/console.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <unistd.h>

#include "server/core/commands/commands.h"
#include "server/core/commands/request.h"

enum { BYTES_A_TICK = 256 };

console console_open(void) {
    signal(SIGTTIN,
           SIG_IGN); /* In the background, a read then fails in place of stopping the server. */
    return (console){.closed = fcntl(STDIN_FILENO, F_GETFD) < 0};
}

static void end_line(console *console, server *server) {
    if (console->length < sizeof console->line) {
        console->line[console->length] = '\0';
        commands_run(server, NULL, console->line);
    } else {
        request_reply(&(request){.server = server}, "error: a line may hold at most %zu bytes",
                      sizeof console->line - 1);
    }
    console->length = 0;
}

void console_attend(console *console, server *server) {
    if (console->closed || poll(&(struct pollfd){STDIN_FILENO, POLLIN, 0}, 1, 0) <= 0)
        return;
    char typed[BYTES_A_TICK];
    ssize_t size = read(STDIN_FILENO, typed, sizeof typed);
    for (ssize_t i = 0; i < size; i++) {
        if (typed[i] == '\n')
            end_line(console, server);
        else if (console->length++ < sizeof console->line)
            console->line[console->length - 1] = typed[i] == '\t' ? ' ' : typed[i];
    }
    console->closed = size == 0 || (size < 0 && errno != EINTR && errno != EAGAIN && errno != EIO);
    if (console->closed)
        end_line(console, server);
}
