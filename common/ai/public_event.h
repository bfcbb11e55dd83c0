/* An event as programs are told it. JSON and both libraries go by this. */
#ifndef COMMON_AI_PUBLIC_EVENT_H
#define COMMON_AI_PUBLIC_EVENT_H

#include <orbyard/event.h>

#include "common/game/state.h"

orbyard_event public_event(const event *event);

/* What an event has besides who, when and where: a word, a number, both or neither. A key is NULL
 * if the event has no such field. */
typedef struct event_fields {
    const char *word_key, *word, *number_key;
    double number;
    const char *team; /* It is NULL for most events. */
} event_fields;
event_fields public_event_fields(const event *event);
/* An event that happened out of view has no position. */
bool public_event_is_in_view(const event *event);

#endif
