/* Changes to a character's state that combat, rounds and the character's own tick all make. */
#ifndef SERVER_GAME_CHARACTER_H
#define SERVER_GAME_CHARACTER_H

#include "server/game/world.h"

/* Takes a character out of play, and keeps only its score. It respawns after `ticks` or, with 0,
 * stays dead until something else revives it. */
void character_set_dead(entity *self, int32_t ticks);
/* Brings a character to life where it lies, with no shield. */
void character_revive(world *world, entity *self, int32_t health);
void character_drop_shield(entity *self);

/* Moves any entity at once, and ends its walk or chase. */
void entity_teleport(entity *self, vec2 place);
/* Emits the events of both ends, once it has moved from `left`. */
void entity_report_teleport(world *world, const entity *self, vec2 left);

/* Tells the actor why its order cannot be carried out. */
void character_report_refusal(world *world, const entity *actor, entity_id target_id,
                              refusal reason);
void character_stop_chase(entity *actor);
/* Stops the chase, and tells the actor why. */
void character_abort_chase(world *world, entity *actor, refusal reason);

#endif
