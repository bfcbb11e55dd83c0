#include "common/map/cell.h"

enum {
    SOLID = CELL_BLOCKS_WALKING | CELL_STOPS_SHOTS | CELL_AVOIDED,
    COVER = SOLID | CELL_BREAKS,
};

const cell_kind_def cell_kinds[CELL_KIND_COUNT] = {
    [CELL_FLOOR] = {"floor", 0, CELL_FLOOR, {0, 0}},
    [CELL_WALL] = {"wall", SOLID, CELL_WALL, {0, 0}},
    [CELL_PIT] = {"pit", CELL_BLOCKS_WALKING | CELL_AVOIDED, CELL_PIT, {0, 0}},
    [CELL_CRATE] = {"crate", COVER, CELL_CRATE, {0, 0}},
    [CELL_BARREL] = {"barrel", COVER, CELL_BARREL, {0, 0}},
    [CELL_CONVEYOR_UP] = {"conveyor_up", 0, CELL_CONVEYOR_UP, {0, -1}},
    [CELL_CONVEYOR_RIGHT] = {"conveyor_right", 0, CELL_CONVEYOR_RIGHT, {1, 0}},
    [CELL_CONVEYOR_DOWN] = {"conveyor_down", 0, CELL_CONVEYOR_DOWN, {0, 1}},
    [CELL_CONVEYOR_LEFT] = {"conveyor_left", 0, CELL_CONVEYOR_LEFT, {-1, 0}},
    [CELL_STEAM] = {"steam", 0, CELL_STEAM, {0, 0}},
    [CELL_TELEPORTER] = {"teleporter", CELL_AVOIDED, CELL_TELEPORTER, {0, 0}},
    [CELL_CRATE_CRACKED] = {"crate_cracked", COVER, CELL_CRATE, {0, 0}},
    [CELL_CRATE_BROKEN] = {"crate_broken", 0, CELL_CRATE, {0, 0}},
    [CELL_BARREL_LIT] = {"barrel_lit", COVER, CELL_BARREL, {0, 0}},
    [CELL_BARREL_BROKEN] = {"barrel_broken", 0, CELL_BARREL, {0, 0}},
};
