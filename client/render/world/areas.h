/* Boxes on the deck, in cells. A box may be far larger than the view, and only what is in view
 * costs anything. */
#ifndef CLIENT_RENDER_WORLD_AREAS_H
#define CLIENT_RENDER_WORLD_AREAS_H

#include "client/render/world/draw.h"

static inline rect area_of_piece(const scene_entity *piece) {
    point half = point_of(piece->state.piece.half_size);
    return (rect){piece->position.x - half.x, piece->position.y - half.y, 2 * half.x, 2 * half.y};
}

/* Returns the part that is in view, or within `margin` of it. It may have no width or no height. */
rect area_in_view(const draw_context *context, rect area, float margin);
/* Returns the cells whose middles are in that part. */
cell_span area_cells(const draw_context *context, rect area, float margin);
/* Returns whether the camera is near enough for small things to show. */
bool area_is_close(const draw_context *context);
/* Does as area_cells, for decorating each cell. It gives none from afar, or once the frame has had
 * its fill. */
cell_span area_cells_to_decorate(draw_context *context, rect area, float margin);

void area_fill(const draw_context *context, rect area, colour tint);
/* The line is on the inside. */
void area_outline(const draw_context *context, rect area, float width, colour tint);

/* A stretch of a box's edge, about a cell long. */
typedef struct edge_step {
    point at;     /* This is its middle. */
    float inward; /* This heading leads into the box. */
    float length;
    float round; /* It is this share of the way round the box, clockwise from the top left. */
} edge_step;

/* Set `area`, and leave the rest zero. */
typedef struct edge_walk {
    rect area;
    int sides_begun, next, end;
} edge_walk;

/* Gives each step that is in view or near it, and then returns false. */
bool area_next_step(const draw_context *context, edge_walk *walk, edge_step *step);
/* Lays a band of warning stripes along a step. */
void area_stripe(const draw_context *context, const edge_step *step, colour tint);

#endif
