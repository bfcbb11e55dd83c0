/* Lines for standard output and standard error. */
#ifndef COMMON_OS_OUTPUT_H
#define COMMON_OS_OUTPUT_H

#include "common/base/problem.h"

typedef enum output_stream { OUTPUT_STANDARD, OUTPUT_ERRORS, OUTPUT_STREAM_COUNT } output_stream;

/* From now on each stream has a thread, so that a reader who stops reading cannot stop the program.
 * A megabyte may wait for each, and at exit they are given a second. */
void output_start_threads(void);
/* Waits at most this long for each stream's lines to be written. */
void output_flush(double seconds);

/* Adds the line feed. False if the line was dropped, because too many are waiting. */
bool output_line(output_stream stream, const char *format, ...) PRINTF_LIKE(2);

#endif
