/* Text that people typed: making it safe to show, and reading numbers and choices from it. */
#ifndef COMMON_BASE_TEXT_H
#define COMMON_BASE_TEXT_H

#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include "common/base/problem.h"

/* Copies `raw` as one trimmed line of valid UTF-8, cut between characters if it is too long.
 * Control and direction characters are dropped, and bytes that are not UTF-8 become '?'. */
void text_clean(char *clean, size_t capacity, const char *raw);

/* These are snprintf and vsnprintf, but decimals take a point whatever the program's locale. */
void text_format(char *text, size_t capacity, const char *format, ...) PRINTF_LIKE(3);
void text_format_list(char *text, size_t capacity, const char *format, va_list arguments);
/* Adds to the end of `text`, as much as fits. */
void text_append(char *text, size_t capacity, const char *format, ...) PRINTF_LIKE(3);

/* Reads the next character and moves past it. 0 at the end, '?' for a byte that is not UTF-8. */
int32_t text_next(const char **text);

bool text_is_utf8(const char *text);

/* How many letters must be changed, added or dropped to turn one word into the other. Looks at 63
 * of each. */
int text_distance(const char *a, const char *b);

/* Each of these changes its result only if it succeeds. */
bool text_to_real(const char *text, double low, double high, double *value, problem *why);
bool text_to_int(const char *text, int low, int high, int *value, problem *why);
/* Two whole numbers, as in "3, 4" or "1280x720". */
bool text_to_pair(const char *text, int low, int high, int *first, int *second, problem *why);
bool text_to_bool(const char *text, bool *value, problem *why);

/* A whole number and a unit, as in "90s", "10m", "2h", "7d" or "1w". */
bool text_to_duration(const char *text, int64_t *seconds);
/* In the one unit that suits it, rounded up, as in "3 hours". */
typedef struct duration_text {
    char text[32];
} duration_text;
duration_text text_from_duration(int64_t seconds);

/* Finds `text`, in any letter case, in a table whose rows each begin with a `const char *` name. */
#define TEXT_TO_ROW(text, table, count, index, why)                                                \
    text_to_row(text, table, sizeof *(table), count, index, why)
bool text_to_row(const char *text, const void *table, size_t row_size, int count, int *index,
                 problem *why);

#endif
