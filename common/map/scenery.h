/* The pictures of the built-in sheet from which a generated station is made. */
#ifndef COMMON_MAP_SCENERY_H
#define COMMON_MAP_SCENERY_H

#include "common/map/cell.h"

// clang-format off
typedef enum scenery {
    SCENERY_NONE,
    /* Floors, which repeat. */
    SCENERY_DECK, SCENERY_TREAD, SCENERY_GRATING, SCENERY_CAST_IRON, SCENERY_SHIELDING,
    SCENERY_PAVING, SCENERY_BOARDS, SCENERY_TURF, SCENERY_HEAT_GRILLE, SCENERY_COOLANT_GRILLE,
    SCENERY_FIREBRICK, SCENERY_REGOLITH, SCENERY_ICE, SCENERY_FLAGSTONES,
    /* Edgings. A tile's column has a bit for each side, as cell_beside counts them, that goes on. */
    SCENERY_LANE_LINE, SCENERY_VERGE, SCENERY_RIME,
    /* Thin walls, in those same columns but with no branches, and then the faces. */
    SCENERY_STEEL_WALL, SCENERY_COOL_WALL, SCENERY_IRON_WALL, SCENERY_HOUSE_WALL,
    SCENERY_FURNACE_WALL, SCENERY_ICE_WALL, SCENERY_HEDGE_WALL,
    /* The light of each wall's lamp. */
    SCENERY_STEEL_FAN, SCENERY_COOL_FAN, SCENERY_IRON_FAN, SCENERY_HOUSE_FAN,
    SCENERY_FURNACE_FAN, SCENERY_ICE_FAN, SCENERY_HEDGE_FAN,
    /* Props, which block. */
    SCENERY_SWITCHGEAR, SCENERY_VALVES, SCENERY_PILLAR, SCENERY_FLOODLIGHT, SCENERY_PLANTER,
    SCENERY_CONSOLE, SCENERY_FLOWER_BED, SCENERY_STALL, SCENERY_CONTAINER, SCENERY_END_CONTAINER,
    SCENERY_BLUE_CONTAINER, SCENERY_BLUE_END_CONTAINER, SCENERY_TANK, SCENERY_GENERATOR,
    SCENERY_TREE, SCENERY_FURNACE, SCENERY_CRYSTALS, SCENERY_ENGINE, SCENERY_CABIN, SCENERY_MILL,
    SCENERY_BLOSSOM, SCENERY_DISH, SCENERY_REACTOR, SCENERY_CRUCIBLE,
    /* The light that some of them cast. */
    SCENERY_PILLAR_GLOW, SCENERY_FLOODLIGHT_GLOW, SCENERY_FURNACE_GLOW, SCENERY_CRYSTALS_GLOW,
    SCENERY_REACTOR_GLOW, SCENERY_CRUCIBLE_GLOW,
    /* What shows in a pit. */
    SCENERY_SHIP, SCENERY_TRUSS, SCENERY_CONDUIT, SCENERY_SOLAR,
    /* Paint and litter. */
    SCENERY_PAD, SCENERY_PICKUP_PAD, SCENERY_OIL, SCENERY_SLAG, SCENERY_PEBBLES, SCENERY_LEAVES,
    SCENERY_COUNT
} scenery;
// clang-format on

/* The column of a wall's face with a lamp. Any after it have other fittings. */
enum { SCENERY_LAMP_COLUMN = 1 << CELL_SIDES };

typedef struct scenery_picture {
    int width, height;
    const tile *tiles; /* Row by row. */
} scenery_picture;

extern const scenery_picture scenery_pictures[SCENERY_COUNT];

#endif
