/* The running program's clock and signals. Times are in seconds. */
#ifndef COMMON_OS_PROCESS_H
#define COMMON_OS_PROCESS_H

#include <stdbool.h>
#include <stdint.h>

enum { DURATION_MAX = 1000000000 };

double process_now(void);
/* Seconds since 1970, which unlike the other clocks can jump. */
int64_t process_date(void);
double process_cpu_time(void);
/* Returns early if a signal arrives. */
void process_sleep_until(double time);

/* Makes SIGINT and SIGTERM a request to stop, and a closed pipe or a limit on file size an error in
 * place of a signal. */
void process_catch_signals(void);
bool process_should_stop(void);
/* Makes them end the program at once, as a failure: for work that leaves nothing half done. */
void process_fail_on_signals(void);

/* Makes SIGHUP a request, which is true once each time that it is made. */
void process_catch_hangups(void);
bool process_take_hangup(void);

/* Raises the limit on open files, which is usually 1,024, as far as the system allows. */
void process_raise_file_limit(void);

/* A seed that differs from run to run. */
uint64_t process_fresh_seed(void);

#endif
