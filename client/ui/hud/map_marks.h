/* Pieces and districts, drawn over a plan of the map: the minimap's, a larger one, or a far
 * camera's. */
#ifndef CLIENT_UI_HUD_MAP_MARKS_H
#define CLIENT_UI_HUD_MAP_MARKS_H

#include "client/ui/hud/context.h"

typedef struct map_frame {
    rect area;    /* Nothing is drawn outside it. */
    point corner; /* The map's top left is here. */
    float scale;  /* A cell is this many units wide. */
    float mark;   /* An objective's mark is this wide, unless there are many. */
} map_frame;

static inline point map_frame_place(const map_frame *self, point cells) {
    return point_add(self->corner, point_scale(cells, self->scale));
}

void map_marks_draw_hazards(const map_frame *self, const hud_context *hud);
void map_marks_draw_objectives(const map_frame *self, const hud_context *hud);
/* Names each district that has room for it. */
void map_marks_draw_names(const map_frame *self, const hud_context *hud);
/* Draws the sprite that the mode has given a piece, or else the icon of its look in `tint`. */
void map_marks_draw_icon(const hud_context *hud, const scene_entity *piece, point at, float size,
                         colour tint);
/* Draws one objective's mark anywhere. */
void map_marks_draw_objective(const hud_context *hud, const scene_entity *piece, point at,
                              float size);

#endif
