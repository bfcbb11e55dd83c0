/* The events that an --exec program has yet to read. They are kept as JSON text, so that a program
 * that never reads costs little. */
#ifndef CLIENT_BOT_EVENT_QUEUE_H
#define CLIENT_BOT_EVENT_QUEUE_H

#include <cJSON.h>

#include "common/base/memory.h"

enum { EVENT_QUEUE_MAX = 2048 };

/* A zeroed queue is empty. */
typedef struct event_queue {
    LIST(char) text; /* Each event follows a comma. */
    LIST(int) sizes;
    int listed; /* How many events were in the last list. */
} event_queue;

/* Deletes `event` once it has its text. */
void event_queue_add(event_queue *queue, cJSON *event);
/* Returns a JSON array of the newest EVENT_QUEUE_MAX events, for the caller to delete. They stay
 * queued, because the view that holds them may be withdrawn. */
cJSON *event_queue_list(event_queue *queue);
/* Drops the events that were in the last list. */
void event_queue_mark_read(event_queue *queue);
void event_queue_free(event_queue *queue);

#endif
