/* A mode's pieces on the deck, each drawn by its look, and the effects of what happens to them. */
#ifndef CLIENT_RENDER_WORLD_PIECES_H
#define CLIENT_RENDER_WORLD_PIECES_H

#include "client/render/world/draw.h"

/* Draws all but the looks that vacuum_draw does. Call it before the robots are drawn. */
void pieces_draw(draw_context *context);
bool pieces_can_draw(piece_look look);
/* Shows an EVENT_OBJECTIVE. */
void pieces_show_change(const draw_context *context, const event *event);

#endif
