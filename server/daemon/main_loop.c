#include "server/daemon/main_loop.h"

#include "common/os/process.h"
#include "common/program/log.h"
#include "server/core/reload.h"

static const double tick_seconds = 1.0 / TICK_HZ;
/* A longer stall is written off, so that nobody sees it replayed at speed. */
static const double catch_up_seconds = 0.25;

/* Each of these two runs one tick, sleeps, and returns when the next is due. */
static double keep_time(server *host, double due, tick_record *record) {
    double began = process_now();
    server_tick(host, began);
    double ended = process_now();
    timings_add(&record->work, ended - began);
    due += tick_seconds;
    record->late += ended > due;
    if (ended > due + catch_up_seconds)
        due = ended;
    process_sleep_until(due);
    return due;
}

static double keep_step(server *host, tick_record *record) {
    double began = process_now();
    int32_t tick = host->play->game->tick;
    server_tick(host, began);
    if (host->play->game->tick != tick)
        timings_add(&record->work, process_now() - began);
    lockstep_wait(host);
    return process_now();
}

void main_loop_run(server *host, console *typing, monitor *outside, tick_record *record) {
    double due = process_now();
    double end =
        due + (host->config.duration == CONFIG_AUTOMATIC ? DURATION_MAX : host->config.duration);
    while (!process_should_stop() && !host->closing && due < end) {
        if (host->play->game->tick >= TICK_MAX) {
            log_warning(
                "stopping: the tick counter is full after a year of play; start the server again");
            return;
        }
        problem why;
        if (process_take_hangup() && !reload_everything(host, &why))
            log_error("%s", why.text);
        console_attend(typing, host);
        due = host->config.lockstep ? keep_step(host, record) : keep_time(host, due, record);
        monitor_attend(outside, host, record);
    }
}
