/* The characters, enemies, pickups and shots of a picture. */
#ifndef SERVER_ENV_FIGURES_H
#define SERVER_ENV_FIGURES_H

#include "server/env/stamps.h"
#include "server/game/world.h"

typedef struct plate {
    bitmap picture;
    vec2 corner; /* The place at its top left. */
    int scale;   /* Pixels a cell. */
} plate;

/* Colours say who is hostile to `viewer`, which may be NULL. */
void figures_draw(stamps *sprites, const plate *onto, const world *world, const entity *viewer);

#endif
