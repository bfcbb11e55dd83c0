/* The words in which bots are told of the world, the same in JSON as in C. */
#ifndef CLIENT_BOT_TERMS_H
#define CLIENT_BOT_TERMS_H

#include "common/ai/view.h"

typedef struct status_term {
    const char *name;
    status bit;
    uint32_t flag; /* In orbyard/bot.h, where it may never change. */
} status_term;
enum { STATUS_TERM_COUNT = 13 };
extern const status_term status_terms[STATUS_TERM_COUNT];

/* The one thing that an event says besides who, when and where: a word, or else a number. */
typedef struct event_particular {
    const char *key; /* NULL if there is nothing. */
    const char *word;
    double number;
} event_particular;
event_particular terms_particular(const event *event);
bool terms_is_in_view(const event *event);

static inline double terms_cells(fixed length) {
    return (double)length / FIXED_ONE;
}
static inline double terms_speed(fixed a_tick) {
    return terms_cells(a_tick) * TICK_HZ;
}
static inline double terms_seconds(int32_t ticks) {
    return (double)ticks / TICK_HZ;
}
double terms_radians(angle direction);

/* Cooldowns are numbered: the blaster's, the dash's, and then the actions'. */
enum { COOLDOWN_COUNT = 2 + ACTION_COUNT };
const char *terms_cooldown_name(int number);
double terms_cooldown(const own_state *own, int number);

/* PATH_PARTIAL beyond a fixed amount of work or length, so that no query holds up a bot. */
path terms_path(path_finder *finder, const terrain *terrain, cell from, cell to);

#endif
