/* Cells that a mode changes under the feet of those who play, and the doors that do so. */
#ifndef SERVER_GAME_BUILDING_H
#define SERVER_GAME_BUILDING_H

#include "server/game/pieces.h"

/* The place itself if a robot can stand there, or else the middle of the nearest such cell. */
vec2 building_open_place(world *world, vec2 place);

/* Gives each cell of the box this kind, and moves aside whatever that would wall in. It is false if
 * there was no room for some of the changes. */
bool building_fill(world *world, cell_box cells, cell_kind kind);

/* About how long building_fill takes, in looks at an entity or a shot. */
double building_work(const world *world, cell_box cells);

/* The cells whose middles a piece covers, or else the one that it lies in. */
cell_box building_cells_of(const world *world, const entity *piece);
/* A shut door makes its cells solid, and an open one leaves floor. It fails as building_fill does.
 */
bool building_set_door(world *world, entity *door, bool open);

#endif
