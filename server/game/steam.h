/* Hiding in steam. common/game/visibility.h says from whom STATUS_HIDDEN hides a character. */
#ifndef SERVER_GAME_STEAM_H
#define SERVER_GAME_STEAM_H

#include "server/game/world.h"

/* Keeps a character from being hidden for a while. */
static inline void steam_reveal(const world *world, entity *self) {
    self->character.revealed_ticks = world->rules.reveal_time;
    self->body.status &= ~STATUS_HIDDEN;
}

/* Call it each tick, after the character has moved. */
void steam_step(world *world, entity *self);

#endif
