/* Objectives that are carried: taking, escorting, throwing and dropping them. */
#ifndef SERVER_GAME_ITEMS_H
#define SERVER_GAME_ITEMS_H

#include "server/game/pieces.h"

/* Call it each tick, once everything has moved. */
void item_step(world *world, entity *item);
/* Takes it from any carrier, and puts it at rest there. It reports nothing. */
void item_place(world *world, entity *item, vec2 place);
/* Parts it from its carrier, if it has one, and leaves it sliding at this velocity. */
void item_release(world *world, entity *item, vec2 velocity);
/* The same, so that it slides this far. */
void item_kick(world *world, entity *item, angle direction, fixed distance);
/* The item must be free, and the taker a living player who carries nothing. */
void item_give(world *world, entity *item, entity *taker);

#endif
