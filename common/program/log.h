/* Messages on standard error. Each is one line, whatever text went into it. */
#ifndef COMMON_PROGRAM_LOG_H
#define COMMON_PROGRAM_LOG_H

#include "common/base/problem.h"

typedef enum log_level { LEVEL_INFO, LEVEL_WARNING, LEVEL_ERROR } log_level;

/* LOG_TEXT and LOG_JSON give the time and the level of each line. A program starts with LOG_PLAIN,
 * which is for a person at a terminal. */
typedef enum log_format { LOG_TEXT, LOG_JSON, LOG_PLAIN, LOG_FORMAT_COUNT } log_format;
extern const char *const log_format_names[LOG_FORMAT_COUNT];

void log_set_format(log_format format);
void log_line(log_level level, const char *format, ...) PRINTF_LIKE(2);

#define log_info(...) log_line(LEVEL_INFO, __VA_ARGS__)
#define log_warning(...) log_line(LEVEL_WARNING, __VA_ARGS__)
#define log_error(...) log_line(LEVEL_ERROR, __VA_ARGS__)

#endif
