/* Text that people typed: making it safe to show, and reading numbers and choices from it. */
#ifndef COMMON_BASE_TEXT_H
#define COMMON_BASE_TEXT_H

#include <stddef.h>
#include <stdint.h>

#include "common/base/problem.h"

/* Copies `raw` as one trimmed line of valid UTF-8, cut between characters if it is too long.
 * Control and direction characters are dropped, and bytes that are not UTF-8 become '?'. */
void text_clean(char *clean, size_t capacity, const char *raw);

/* Reads the next character and moves past it. Returns 0 at the end, and '?' for a byte that is not
 * UTF-8. */
int32_t text_next(const char **text);

bool text_is_utf8(const char *text);

/* Cuts the next item, trimmed, from a list that has commas between them. Empty ones are passed
 * over. Returns NULL after the last. */
char *text_next_item(char **rest);

/* The Levenshtein distance between the first 63 bytes of each word. */
int text_distance(const char *a, const char *b);

/* Every text_to_ function changes its result only if it succeeds. */
bool text_to_real(const char *text, double low, double high, double *value, problem *why);
bool text_to_int(const char *text, int low, int high, int *value, problem *why);
/* Two whole numbers, as in "3, 4" or "1280x720". */
bool text_to_pair(const char *text, int low, int high, int *first, int *second, problem *why);
bool text_to_bool(const char *text, bool *value, problem *why);

/* A whole number and a unit, as in "90s", "10m", "2h", "7d" or "1w". */
bool text_to_duration(const char *text, int64_t *seconds);
typedef struct duration_text {
    char text[32];
} duration_text;
/* Writes it in the one unit that suits it, rounded up, as in "3 hours". */
duration_text text_from_duration(int64_t seconds);

/* Finds `text`, in any letter case, in a table whose rows each begin with a `const char *` name. */
#define TEXT_TO_ROW(text, table, count, index, why)                                                \
    text_to_row(text, table, sizeof *(table), count, index, why)
bool text_to_row(const char *text, const void *table, size_t row_size, int count, int *index,
                 problem *why);

#endif
