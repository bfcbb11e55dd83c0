/* The fields that a bot's view has in both of its forms, JSON and C. They are defined once, so that
 * the two always agree. */
#ifndef CLIENT_BOT_VIEW_FIELDS_H
#define CLIENT_BOT_VIEW_FIELDS_H

#include "common/ai/view.h"

typedef struct status_field {
    const char *name;
    status bit;
    uint32_t flag; /* Its value in orbyard/bot.h, which must never change. */
} status_field;
enum { STATUS_FIELD_COUNT = 13 };
extern const status_field status_fields[STATUS_FIELD_COUNT];

/* The one field that an event has besides who, when and where. It is a word, or else a number. */
typedef struct event_field {
    const char *key; /* It is NULL if the event has no such field. */
    const char *word;
    double number;
} event_field;
event_field view_fields_of_event(const event *event);
/* An event that happened out of view has no position. */
bool view_fields_event_in_view(const event *event);

/* Cooldowns are numbered: the blaster's, the dash's, and then the actions'. */
enum { COOLDOWN_COUNT = 2 + ACTION_COUNT };
const char *view_fields_cooldown_name(int number);
double view_fields_cooldown(const own_state *own, int number);

/* How many teams' scores are listed. "a" and "b" are listed even in a mode without teams, because
 * programs rely on finding them. */
int view_fields_score_count(const view *view);
/* Returns NULL before the results, and if nobody won. */
const char *view_fields_winner(const view *view);

#endif
