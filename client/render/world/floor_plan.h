/* A plan of the map: its floor, outlined. */
#ifndef CLIENT_RENDER_WORLD_FLOOR_PLAN_H
#define CLIENT_RENDER_WORLD_FLOOR_PLAN_H
#include "client/render/canvas.h"
#include "client/render/paint/texture.h"
#include "common/map/tilemap.h"

/* Paints `plan` afresh if it is not the size of `area`. Free it when the map changes. */
void floor_plan_draw(texture *plan, canvas *screen, const tilemap *map, rect area, float opacity);

#endif
