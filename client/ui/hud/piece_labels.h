/* The words on the deck: the names of places, and the seconds that a piece is counting down. */
#ifndef CLIENT_UI_HUD_PIECE_LABELS_H
#define CLIENT_UI_HUD_PIECE_LABELS_H

#include "client/ui/hud/context.h"

void piece_labels_draw(const hud_context *hud);

#endif
