#include "server/daemon/console.h"

#include "common/os/io.h"
#include "server/core/commands/commands.h"
#include "server/core/commands/request.h"

enum { BYTES_A_TICK = 256 };

console console_open(void) {
    return (console){.closed = !io_prepare_standard_input()};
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

void console_update(console *console, server *server) {
    if (console->closed || commands_must_wait(server)) /* More lines can wait where they are. */
        return;
    char typed[BYTES_A_TICK];
    ptrdiff_t size = io_read_standard_input(typed, sizeof typed);
    for (ptrdiff_t i = 0; i < size; i++) {
        if (typed[i] == '\n')
            end_line(console, server);
        else if (console->length++ < sizeof console->line)
            console->line[console->length - 1] = typed[i] == '\t' ? ' ' : typed[i];
    }
    console->closed = size < 0;
    if (console->closed)
        end_line(console, server);
}
