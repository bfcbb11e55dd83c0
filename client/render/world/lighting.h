/* Light on the deck, summed on a coarse grid and laid over it as one quad, so that a hundred lamps
 * fill no more pixels than one. Where there is no light, the edges of the frame fall into gloom. */
#ifndef CLIENT_RENDER_WORLD_LIGHTING_H
#define CLIENT_RENDER_WORLD_LIGHTING_H
#include "client/render/world/mosaic.h"

typedef struct lighting {
    int density; /* Samples to a cell; 0 for no lighting. */
    cell first;  /* The cell at the grid's corner. */
    colour *sums;
    bitmap grid;
    texture surface;
} lighting;

void lighting_free(lighting *lamps);

/* Puts the quad on LAYER_BACKGROUND, over whatever is there. lighting_finish fills it in. */
void lighting_begin(lighting *lamps, canvas *screen, const camera *eye, int density);
/* The tint's alpha is the lamp's strength, and may be more than 1. */
void lighting_add(lighting *lamps, point at, float radius, colour tint);
void lighting_finish(lighting *lamps, const mosaic *deck, const tilemap *map, const camera *eye);

#endif
