/* The timed effects on characters and enemies: their ends, and the immunity that follows some. */
#ifndef SERVER_GAME_TIMED_EFFECTS_H
#define SERVER_GAME_TIMED_EFFECTS_H

#include "server/game/entity.h"

/* Whether a stun, a crystal or a magnet can take its control now. */
static inline bool effects_can_immobilize(const entity *victim) {
    return victim->immune_ticks == 0;
}
/* Records that the victim loses control for `ticks`. Nothing can take control again until the
 * immunity that follows has run out, so no number of attackers can hold anyone for ever. */
void effects_immobilize(entity *victim, int32_t ticks, const rules *rules);

/* Takes a tick off each effect, and clears the status of those that end. */
void effects_step(entity *self);
/* Ends every effect at once. */
void effects_clear(entity *self);

#endif
