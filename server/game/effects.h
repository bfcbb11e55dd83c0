/* The timed effects on characters and enemies: their ends, and the immunity that follows some. */
#ifndef SERVER_GAME_EFFECTS_H
#define SERVER_GAME_EFFECTS_H

#include "server/game/entity.h"

/* Whether a stun, a crystal or a magnet can take its control now. */
static inline bool effects_can_seize(const entity *victim) {
    return victim->immune_ticks == 0;
}
/* Call as one does so, for this long. No other can until the immunity after it has run out, so no
 * number of them holds anyone for ever. */
void effects_seize(entity *victim, int32_t ticks, const rules *rules);

/* Takes a tick off each, and reverts those that end. */
void effects_run_down(entity *self);
/* Reverts them all at once. */
void effects_clear(entity *self);

#endif
