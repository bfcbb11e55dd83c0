/* Why something failed, in words for the person who can put it right. */
#ifndef COMMON_BASE_PROBLEM_H
#define COMMON_BASE_PROBLEM_H

#include <stdbool.h>

#include "common/base/text_format.h"

typedef struct problem {
    char text[1024];
} problem;

void problem_set(problem *why, const char *format, ...) PRINTF_LIKE(2);
/* Puts the place in front of a cause that is already there: "PLACE: CAUSE". */
void problem_locate(problem *why, const char *format, ...) PRINTF_LIKE(2);

/* Sets the problem and is false, so that a check can `return FAIL(why, ...)`. */
#define FAIL(why, ...) (problem_set(why, __VA_ARGS__), false)
/* Calls problem_locate and is false, so that a caller can `return FAIL_AT(why, ...)`. */
#define FAIL_AT(why, ...) (problem_locate(why, __VA_ARGS__), false)

#endif
