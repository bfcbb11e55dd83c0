#include "common/os/process.h"

#include <malloc.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <unistd.h>

#include "common/base/rng.h"
#include "common/os/timespec.h"

static volatile sig_atomic_t stop_requested, hung_up;

static double read_clock(clockid_t clock) {
    struct timespec time = {0};
    clock_gettime(clock, &time);
    return timespec_to_seconds(time);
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

double process_thread_time(void) {
    return read_clock(CLOCK_THREAD_CPUTIME_ID);
}

void process_sleep_until(double time) {
    struct timespec until = timespec_from_seconds(time);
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

void process_raise_file_limit(void) {
    struct rlimit files;
    if (getrlimit(RLIMIT_NOFILE, &files) == 0)
        setrlimit(RLIMIT_NOFILE, &(struct rlimit){files.rlim_max, files.rlim_max});
}

void process_map_large_blocks(void) {
#ifdef __GLIBC__
    mallopt(M_MMAP_THRESHOLD, 4 << 20);
    mallopt(M_TRIM_THRESHOLD, 8 << 20);
#endif
}

uint64_t process_fresh_seed(void) {
    return rng_mix((uint64_t)(read_clock(CLOCK_REALTIME) * 1e6)) ^ (uint64_t)getpid();
}
