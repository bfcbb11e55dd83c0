/* The match as delayed spectators see it. The game is deterministic, so this is a second match that
 * is given the first one's changes and inputs some ticks later. */
#ifndef SERVER_CORE_ROUNDS_DELAYED_MATCH_H
#define SERVER_CORE_ROUNDS_DELAYED_MATCH_H

#include "server/core/rounds/match.h"

typedef struct delayed_match {
    match *match;
    struct delayed_tick *ticks; /* One for each tick, in a ring. */
    int tick_count, current;
    /* A script has made it differ from the real match, as only one that the clock has stopped, or
     * that is out to, can. It then shows its results until the next round. */
    bool has_diverged;
} delayed_match;

/* It takes up the real match from where that now is. Until then it shows an empty one, whose
 * `began` is 0. */
delayed_match *delayed_match_create(int delay_ticks, const match *real);
void delayed_match_destroy(delayed_match *delayed);

/* Tell it of all that happens to the real match, as it happens. */
void delayed_match_note_match(delayed_match *delayed, const match *begun);
void delayed_match_note_change(delayed_match *delayed, const world *world,
                               const world_change *change);
/* Call before the real match steps. Its `match` may then be another one. */
void delayed_match_step(delayed_match *delayed, const world *world);

static inline int delayed_match_delay(const delayed_match *delayed) {
    return delayed->tick_count - 1;
}

/* The tick of the real match that is being shown, or 0 before the first. */
static inline int32_t delayed_match_tick(const delayed_match *delayed) {
    return delayed->match->began ? delayed->match->world->tick : 0;
}

#endif
