#include "common/base/log.h"

#include <stdarg.h>
#include <stdio.h>

#include "common/base/text.h"

void log_line(const char *level, const char *format, ...) {
    char raw[2048], line[sizeof raw];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);
    text_clean(line, sizeof line, raw);
    fprintf(stderr, "%s%s\n", level, line);
}
