/* Messages on standard error. Each is one line, whatever text went into it. */
#ifndef COMMON_BASE_LOG_H
#define COMMON_BASE_LOG_H

#include "common/base/problem.h"

void log_line(const char *level, const char *format, ...) PRINTF_LIKE(2);

#define log_info(...) log_line("", __VA_ARGS__)
#define log_warning(...) log_line("warning: ", __VA_ARGS__)
#define log_error(...) log_line("error: ", __VA_ARGS__)

#endif
