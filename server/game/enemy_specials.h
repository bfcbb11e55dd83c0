/* The enemies' special moves: charging, sniping, blinking and mending. Each comes after a warning.
 */
#ifndef SERVER_GAME_ENEMY_SPECIALS_H
#define SERVER_GAME_ENEMY_SPECIALS_H

#include "server/game/world.h"

/* Returns true if the move takes up this tick. `engaged` says that the target is near and in sight.
 */
bool enemy_special_step(world *world, entity *self, const entity *target, bool engaged);
/* Ends the move or its warning, if either has begun. */
void enemy_special_cancel(entity *self);

#endif
