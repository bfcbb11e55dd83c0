/* Shows the way: arrows to the objectives, and a warning and the way out for one who is in a
 * hazard.
 */
#ifndef CLIENT_UI_HUD_GUIDE_H
#define CLIENT_UI_HUD_GUIDE_H

#include "client/ui/hud/context.h"

/* All zero knows of no hazard. */
typedef struct guide {
    entity_id hazard; /* The character in focus is inside it. */
    bool has_way_out;
    cell way_out;
    double searched_at;
} guide;

void guide_update(guide *self, const hud_context *hud);
void guide_draw_arrows(const guide *self, const hud_context *hud);
/* Warns of the hazard, and returns what hud_notice does. */
rect guide_draw_warning(const guide *self, const hud_context *hud, rect room);

#endif
