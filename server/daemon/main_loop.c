#include "server/daemon/main_loop.h"

#include "common/os/io.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "server/core/reload.h"
#include "server/core/tick.h"

/* Returns when the next tick is due. */
static double tick_and_wait(server *server, tick_record *record) {
    double began = process_now();
    bool stepped = server_tick(server, began);
    double ended = process_now();
    pacing_wait wait = server_schedule(server, began, ended);
    if (stepped || !wait.ends_on_packet)
        timings_add(&record->work, ended - began);
    record->late += wait.was_late;
    if (wait.until <= ended)
        return ended;
    if (!wait.ends_on_packet) {
        process_sleep_until(wait.until);
        return wait.until;
    }
    io_wait(&(io_watch){server->net->socket, IO_READABLE}, 1, wait.until - ended);
    return process_now();
}

void main_loop_run(server *server, console *console, monitor *monitor, web_server *web,
                   tick_record *record) {
    double duration = server->config.duration, due = process_now();
    double end = due + (duration == CONFIG_AUTOMATIC ? DURATION_MAX : duration);
    while (!process_should_stop() && !server_is_done(server) && due < end) {
        if (rounds_world(server->rounds)->tick >= TICK_MAX) {
            log_warning(
                "stopping: the tick counter is full after a year of play; start the server again");
            return;
        }
        problem why;
        if (!reload_is_pending(server) && process_take_hangup() && !reload_everything(server, &why))
            log_error("%s", why.text);
        console_update(console, server);
        if (web)
            web_server_follow(web, &server->config);
        due = tick_and_wait(server, record);
        monitor_update(monitor, server, record);
    }
}
