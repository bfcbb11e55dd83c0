/* Light on the deck, summed on a coarse grid that the deck is then drawn under, so that a hundred
 * lamps fill no more pixels than one. Where there is none, the frame's edges fall into gloom. */
#ifndef CLIENT_RENDER_WORLD_LIGHTING_H
#define CLIENT_RENDER_WORLD_LIGHTING_H

#include "client/render/gl/texture.h"
#include "client/render/world/camera.h"
#include "common/map/theme.h"

typedef struct lighting {
    int density; /* It is in samples to a cell, and 0 turns lighting off. */
    cell first;  /* This cell is at the grid's corner. */
    colour *sums;
    colour *filters; /* They mean something only if the frame `is_filtered`. */
    bool is_filtered;
    bitmap grid;
    texture texture;
} lighting;

void lighting_free(lighting *lighting);

void lighting_begin(lighting *lighting, const camera *camera, int density);
/* The tint's alpha is the lamp's strength, and may be more than 1. */
void lighting_add(lighting *lighting, point at, float radius, colour tint);
/* Multiplies the ambient light of an area, which is in cells, by up to 1.6. The filter's alpha is
 * how much of that light hangs in the air. */
void lighting_filter(lighting *lighting, rect area, colour filter);
/* Adds a cone of light, in which walls cast shadows. */
void lighting_add_torch(lighting *lighting, const tilemap *map, point at, float heading,
                        colour tint);
/* Makes the sum of the lamps the light of the canvas's lit pictures. */
void lighting_finish(lighting *lighting, canvas *canvas, const tilemap *map, const camera *camera,
                     theme_look look);

#endif
