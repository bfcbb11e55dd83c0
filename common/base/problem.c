#include "common/base/problem.h"

void problem_set(problem *why, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    text_format_list(why->text, sizeof why->text, format, arguments);
    va_end(arguments);
}

void problem_locate(problem *why, const char *format, ...) {
    problem place, cause = *why;
    va_list arguments;
    va_start(arguments, format);
    text_format_list(place.text, sizeof place.text, format, arguments);
    va_end(arguments);
    problem_set(why, "%.400s: %s", place.text,
                cause.text); /* A long path must not hide the cause. */
}
