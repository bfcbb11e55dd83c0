#include "common/os/process.h"

#include <signal.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

#include "common/base/rng.h"

static volatile sig_atomic_t stop_requested, hung_up;

static double read_clock(clockid_t clock) {
    struct timespec time;
    clock_gettime(clock, &time);
    return (double)time.tv_sec + (double)time.tv_nsec * 1e-9;
}

double process_now(void) {
    return read_clock(CLOCK_MONOTONIC);
}

int64_t process_date(void) {
    return (int64_t)read_clock(CLOCK_REALTIME);
}

double process_cpu_time(void) {
    return read_clock(CLOCK_PROCESS_CPUTIME_ID);
}

void process_sleep_until(double time) {
    struct timespec until = {.tv_sec = (time_t)time};
    until.tv_nsec = (long)((time - (double)until.tv_sec) * 1e9);
    clock_nanosleep(CLOCK_MONOTONIC, TIMER_ABSTIME, &until, NULL);
}

static void request_stop(int number) {
    (void)number;
    stop_requested = 1;
}

void process_catch_signals(void) {
    struct sigaction stop = {.sa_handler = request_stop};
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
}

bool process_should_stop(void) {
    return stop_requested;
}

static void give_up(int number) {
    static const char last_words[] = "error: stopped by a signal\n";
    ssize_t written = write(STDERR_FILENO, last_words, sizeof last_words - 1);
    (void)number, (void)written;
    _exit(EXIT_FAILURE);
}

void process_fail_on_signals(void) {
    struct sigaction stop = {.sa_handler = give_up};
    sigaction(SIGINT, &stop, NULL);
    sigaction(SIGTERM, &stop, NULL);
}

static void note_hangup(int number) {
    (void)number;
    hung_up = 1;
}

void process_catch_hangups(void) {
    sigaction(SIGHUP, &(struct sigaction){.sa_handler = note_hangup, .sa_flags = SA_RESTART}, NULL);
}

bool process_take_hangup(void) {
    if (!hung_up)
        return false;
    hung_up = 0;
    return true;
}

uint64_t process_fresh_seed(void) {
    return rng_mix((uint64_t)(read_clock(CLOCK_REALTIME) * 1e6)) ^ (uint64_t)getpid();
}
