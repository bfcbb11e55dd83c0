/* The ends of the timed effects on characters and enemies. */
#ifndef SERVER_GAME_EFFECTS_H
#define SERVER_GAME_EFFECTS_H

#include "server/game/entity.h"

/* Takes a tick off each, and reverts those that end. */
void effects_run_down(entity *self);
/* Reverts them all at once. */
void effects_clear(entity *self);

#endif
