/* Maps made in memory. */
#ifndef TESTS_SUPPORT_TERRAINS_H
#define TESTS_SUPPORT_TERRAINS_H

#include "common/map/terrain.h"

/* Rows that each end with a line feed, in which '#' is a wall, 'O' a pit, 'c' a crate, 'b' a
 * barrel, '~' steam and an arrow a conveyor. Each 'T' is a teleporter, and they pair off in order.
 */
terrain *terrain_from_rows(const char *rows);
/* Scattered walls, with floor at 0, 0 at least. */
terrain *terrain_random(rng *rng, int width, int height, int wall_percent);

/* Scattered cells of every kind, with floor at 0, 0 at least. */
terrain *terrain_random_kinds(rng *rng, int width, int height, int percent);

cell terrain_any_cell(const terrain *terrain, rng *rng);
/* Whether a square overlaps no wall. */
bool terrain_is_clear(const terrain *terrain, vec2 centre, fixed half_size);
/* Somewhere in the largest region where a square smaller than a cell overlaps no wall. */
vec2 terrain_clear_place(const terrain *terrain, rng *rng, fixed half_size);

#endif
