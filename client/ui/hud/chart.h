/* Pieces and districts, drawn over a plan of the map: the minimap's, a larger one, or a far
 * camera's. */
#ifndef CLIENT_UI_HUD_CHART_H
#define CLIENT_UI_HUD_CHART_H

#include "client/ui/hud/context.h"

typedef struct chart {
    rect area;    /* Nothing is drawn outside it. */
    point corner; /* The map's top left is here. */
    float scale;  /* A cell is this many units wide. */
    float mark;   /* An objective's mark is this wide, unless there are many. */
} chart;

static inline point chart_place(const chart *self, point cells) {
    return point_add(self->corner, point_scale(cells, self->scale));
}

void chart_draw_hazards(const chart *self, const hud_context *hud);
void chart_draw_objectives(const chart *self, const hud_context *hud);
/* Names each district that has room for it. */
void chart_draw_names(const chart *self, const hud_context *hud);
/* Draws one objective's mark anywhere. */
void chart_mark(const hud_context *hud, const scene_entity *piece, point at, float size);

#endif
