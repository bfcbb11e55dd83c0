/* The running program's clock and signals. Times are in seconds. */
#ifndef COMMON_OS_PROCESS_H
#define COMMON_OS_PROCESS_H

#include <stdbool.h>
#include <stdint.h>

enum { DURATION_MAX = 1000000000 };

/* A clock that never goes back, and starts from an arbitrary point. */
double process_now(void);
/* Seconds since 1970, which unlike the other clocks can jump. */
int64_t process_date(void);
double process_cpu_time(void);
/* That of the calling thread alone. In a page it is always 0. */
double process_thread_time(void);
/* Returns early if a signal arrives. */
void process_sleep_until(double time);

/* Makes SIGINT and SIGTERM a request to stop, and a closed pipe or a limit on file size an error in
 * place of a signal. */
void process_catch_signals(void);
bool process_should_stop(void);
/* Makes SIGINT and SIGTERM end the program at once, as a failure. It suits work that leaves nothing
 * half done. */
void process_fail_on_signals(void);

/* Makes SIGHUP a request. process_take_hangup is then true once for each time that it was made. */
void process_catch_hangups(void);
bool process_take_hangup(void);

/* Raises the limit on open files, which is usually 1,024, as far as the system allows. */
void process_raise_file_limit(void);

/* Has large blocks of memory come from the system, and go back to it. Otherwise, once a large map
 * has been freed, glibc would keep them, and clear each whole for whoever asks next. */
void process_map_large_blocks(void);

/* A seed that differs from run to run. */
uint64_t process_fresh_seed(void);

#endif
