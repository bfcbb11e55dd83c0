/* A mode's pieces as plain shapes: a tinted box for a place, and a disc for an item. */
#ifndef SERVER_ENV_PIECE_PAINTER_H
#define SERVER_ENV_PIECE_PAINTER_H

#include "common/game/state.h"
#include "common/picture/bitmap.h"

/* An item that is carried is drawn above its carrier. */
vec2 piece_item_place(const entity_state *item);

/* The piece's position is from the picture's top left, and a cell is `scale` pixels wide. The
 * paints are 0xRRGGBB: its own, and that of the team that is taking it. */
void piece_paint(bitmap picture, int scale, const entity_state *piece, uint32_t paint,
                 uint32_t taker_paint);

#endif
