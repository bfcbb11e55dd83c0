/* Cells that change in mid-match. They are state of the world, and world_map shows them. */
#ifndef SERVER_GAME_WORLD_CELLS_H
#define SERVER_GAME_WORLD_CELLS_H

#include "server/game/world.h"

/* Gives a cell another kind, which walking, shots in flight and routes obey at once. It allocates
 * nothing, and may be called during a step. It is false if there is no room, which there always is
 * for the map's own crates and barrels, and for any cell that has already changed. */
bool world_set_cell(world *world, cell at, cell_kind kind);
/* The same, with a new tile too. */
bool world_change_cell(world *world, cell_change change);

/* Whatever would be caught in the cell if it became solid, or NULL. */
const entity *world_cell_occupant(const world *world, cell at);
/* Whether the cell may be built on: nothing stands in it, or appears there. */
bool world_check_vacant(const world *world, cell at, problem *why);

/* Between steps, puts a terrain of the same size under the world's changed cells. */
void world_set_terrain(world *world, const terrain *terrain);

#endif
