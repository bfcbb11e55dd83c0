/* The file of --results, written on a thread of its own so that no tick waits for it. */
#ifndef SERVER_DAEMON_RESULTS_FILE_H
#define SERVER_DAEMON_RESULTS_FILE_H

#include "server/core/rounds/results.h"

typedef struct results_file results_file;

/* Refuses a file that holds anything but results. "-" is standard output. NULL on failure. */
results_file *results_file_open(const char *path, problem *why);
results_sink results_file_sink(results_file *file);
/* Waits a few seconds at most for what is left. False, and logged, if any line was lost. It does
 * nothing with NULL. */
bool results_file_close(results_file *file);

#endif
