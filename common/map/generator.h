/* Arenas made from a seed: a grid of furnished bays, joined by doors and bridges. */
#ifndef COMMON_MAP_GENERATOR_H
#define COMMON_MAP_GENERATOR_H

#include "common/map/tilemap.h"

enum { GENERATOR_SIZE_MIN = 3 };

/* All of its floor is connected, and it is the same turned half round, so that no side has the
 * better ground. The sides run from GENERATOR_SIZE_MIN to MAP_SIZE_MAX. */
tilemap generator_arena(int width, int height, uint64_t seed);

/* The same arena with pits, crates, barrels, conveyors and steam, two bases and a zone, and, if
 * it has several bays, a pair of teleporters. All its floor is connected without them. */
tilemap generator_equipped_arena(int width, int height, uint64_t seed);

#endif
