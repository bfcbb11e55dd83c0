/* Dates as text, and back. A date is a number of seconds since 1970, as process_date gives. */
#ifndef COMMON_OS_DATE_H
#define COMMON_OS_DATE_H

#include <stdbool.h>
#include <stdint.h>

typedef struct date_text {
    char text[40];
} date_text;

/* Writes it in UTC, as in "2025-03-01T18:30:00Z". */
date_text date_to_text(int64_t date);
/* Reads what date_to_text writes. It changes `date` only if it succeeds. */
bool date_from_text(const char *text, int64_t *date);
/* Writes it in local time and without colons, as in "2025-03-01_19.30.00". */
date_text date_to_file_name(int64_t date);
/* The present moment in UTC with milliseconds, as in "2025-03-01T18:30:00.250Z". */
date_text date_timestamp(void);

#endif
