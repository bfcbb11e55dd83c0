#include "server/daemon/main_loop.h"

#include "common/os/process.h"
#include "common/program/log.h"
#include "server/core/reload.h"

static const double tick_seconds = 1.0 / TICK_HZ;
/* A longer stall is written off, so that nobody sees it replayed at speed. */
static const double catch_up_seconds = 0.25;

/* Each of these two runs one tick, sleeps, and returns when the next is due. */
static double keep_time(server *server, double due, tick_record *record) {
    double began = process_now();
    server_tick(server, began);
    double ended = process_now();
    timings_add(&record->work, ended - began);
    due += tick_seconds;
    record->late += ended > due;
    if (ended > due + catch_up_seconds)
        due = ended;
    process_sleep_until(due);
    return due;
}

static double keep_step(server *server, tick_record *record) {
    double began = process_now();
    int32_t tick = server->match->world->tick;
    server_tick(server, began);
    if (server->match->world->tick != tick)
        timings_add(&record->work, process_now() - began);
    lockstep_wait(server);
    return process_now();
}

void main_loop_run(server *server, console *console, monitor *monitor, tick_record *record) {
    double due = process_now();
    double end = due + (server->config.duration == CONFIG_AUTOMATIC ? DURATION_MAX
                                                                    : server->config.duration);
    while (!process_should_stop() && !server->closing && due < end) {
        if (server->match->world->tick >= TICK_MAX) {
            log_warning(
                "stopping: the tick counter is full after a year of play; start the server again");
            return;
        }
        problem why;
        if (process_take_hangup() && !reload_everything(server, &why))
            log_error("%s", why.text);
        console_attend(console, server);
        due = server->config.lockstep ? keep_step(server, record) : keep_time(server, due, record);
        monitor_attend(monitor, server, record);
    }
}
