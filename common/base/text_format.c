#include "common/base/text_format.h"

#include <stdio.h>
#include <string.h>

#include "common/base/c_locale.h"

void text_format_list(char *text, size_t capacity, const char *format, va_list arguments) {
    USE_C_LOCALE();
    vsnprintf(text, capacity, format, arguments);
}

void text_format(char *text, size_t capacity, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text, capacity, format, arguments);
    va_end(arguments);
}

void text_append(char *text, size_t capacity, const char *format, ...) {
    size_t used = strlen(text);
    va_list arguments;
    va_start(arguments, format);
    text_format_list(text + used, capacity - used, format, arguments);
    va_end(arguments);
}
