/* The built-in theme: tiles of the shipped sheet, chosen to suit any walls. docs/tileset.md has
 * the sheet's layout. */
#ifndef COMMON_MAP_THEME_H
#define COMMON_MAP_THEME_H

#include "common/map/tilemap.h"

#define THEME_SHEET "assets/tiles/shipyard.png"
#define THEME_SPACE 0xff070a14U /* What shows through, in a picture with no stars. */
enum { THEME_TILE_SIZE = 64, THEME_COLUMNS = 16, THEME_ROWS = 48 };

/* What the theme makes of a cell. The values are bits, so that they can form sets. */
typedef enum ground_kind {
    GROUND_DECK = 1,
    GROUND_GRATING = 2,
    GROUND_WALL = 4,
    GROUND_GAP = 8
} ground_kind;

/* Changes a cell so that the theme draws it as that kind. */
void theme_set(tilemap *map, cell at, ground_kind kind);

/* Whether play has made one of floor, wall and pit into another there, and has named no tile for
 * it, so that the map's own tiles show the wrong thing. */
bool theme_is_rebuilt(const tilemap *map, cell at);

/* A look decides the backdrop and the colour of the light. */
typedef enum theme_look {
    LOOK_SHIPYARD,
    LOOK_FOUNDRY,
    LOOK_COMET,
    LOOK_GARDEN,
    LOOK_COUNT
} theme_look;
extern const char *const theme_look_names[LOOK_COUNT];

/* A map has a look if over a fifth of its ground is that look's, in the built-in sheet. So the look
 * needs no setting, and survives every format. Any other map is a shipyard. */
theme_look theme_look_of(const tilemap *map);

typedef struct theme_fitter {
    const tilemap *map;
    bool has_tiles; /* A map of bare cells alone asks for walls and deck, not for empty space. */
} theme_fitter;

/* `map` must outlive the result. */
theme_fitter theme_fit(const tilemap *map);

/* A cell's two tiles, in the order that they are painted. Either may be TILE_NONE. */
tile theme_ground(const theme_fitter *fitter, cell at);
tile theme_shadow(const theme_fitter *fitter, cell at);
/* The colour, as 0xRRGGBB, of the lamp on the face of the wall there; or 0. */
uint32_t theme_lamp(const theme_fitter *fitter, cell at);

#endif
