/* A live server's lag, in training. A client predicts its own character and flies the shots that it
 * has heard of, so lag does not delay how it moves. It shows it everything else late. */
#ifndef SERVER_ENV_LAG_H
#define SERVER_ENV_LAG_H

#include "common/ai/view.h"

typedef struct past_tick {
    int32_t tick, count; /* So many of the states are this tick's. */
    match_state match;
} past_tick;

/* The last few ticks of a world, oldest first. All zero is an empty one. */
typedef struct lag_history {
    LIST(past_tick) ticks;
    LIST(entity_state) states;
} lag_history;

/* `everything` is a view of the whole world. What is more than `kept_ticks` older is dropped. */
void lag_history_add(lag_history *history, const view *everything, int32_t kept_ticks);
void lag_history_free(lag_history *history);

/* Gives `lagged` the view that `now` would be so many ticks late. The history has a tick at least.
 */
void lag_history_view(const lag_history *history, const view *now, int32_t lag, view *lagged);

#endif
