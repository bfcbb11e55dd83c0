/* Formatting into a buffer, with the same result whatever locale the program has chosen. */
#ifndef COMMON_BASE_TEXT_FORMAT_H
#define COMMON_BASE_TEXT_FORMAT_H

#include <stdarg.h>
#include <stddef.h>

#define PRINTF_LIKE(position) __attribute__((format(printf, position, (position) + 1)))

/* These two are snprintf and vsnprintf in the C locale, so decimals always take a point. */
void text_format(char *text, size_t capacity, const char *format, ...) PRINTF_LIKE(3);
void text_format_list(char *text, size_t capacity, const char *format, va_list arguments);
/* Adds to the end of `text`, as much as fits. */
void text_append(char *text, size_t capacity, const char *format, ...) PRINTF_LIKE(3);

#endif
