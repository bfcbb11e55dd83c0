/* A plan of the map, or of a part of it: its floor, outlined, and its special cells. */
#ifndef CLIENT_RENDER_WORLD_FLOOR_PLAN_H
#define CLIENT_RENDER_WORLD_FLOOR_PLAN_H

#include "client/render/gl/canvas.h"
#include "client/render/gl/texture.h"
#include "common/map/tilemap.h"

/* All zero is an empty one. Free it when the map changes. */
typedef struct floor_plan {
    texture texture;
    pixel_box cells; /* These are the cells that are painted. */
    bitmap fine, smoothed;
} floor_plan;

/* The colour of a kind of cell on any plan, as premultiplied 0xAARRGGBB. */
uint32_t floor_plan_colour(cell_kind kind);

void floor_plan_free(floor_plan *plan);
void floor_plan_draw(floor_plan *plan, canvas *canvas, const tilemap *map, rect cells, rect area,
                     float opacity);

/* Draws the whole map. It is painted once, whatever the size of `area`. */
void floor_plan_draw_whole(floor_plan *plan, canvas *canvas, const tilemap *map, rect area,
                           float opacity);

#endif
