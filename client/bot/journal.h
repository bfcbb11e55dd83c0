/* The events that a program has yet to read. They are kept as text, so that one that never reads
 * costs little. */
#ifndef CLIENT_BOT_JOURNAL_H
#define CLIENT_BOT_JOURNAL_H

#include <cJSON.h>

#include "common/base/memory.h"

enum { JOURNAL_EVENTS_MAX = 2048 };

/* All zero is empty. */
typedef struct journal {
    LIST(char) text; /* Each event follows a comma. */
    LIST(int) sizes;
    int shown; /* How many were in the last list. */
} journal;

/* Takes over `happened`. */
void journal_add(journal *events, cJSON *happened);
/* A JSON array of the newest JOURNAL_EVENTS_MAX, for the caller to delete. */
cJSON *journal_list(journal *events);
/* Drops those that were in the last list. */
void journal_mark_read(journal *events);
void journal_free(journal *events);

#endif
