/* The cards of the vote for the next round. They are numbered from 1. */
#ifndef CLIENT_UI_HUD_VOTE_CARDS_H
#define CLIENT_UI_HUD_VOTE_CARDS_H

#include "client/ui/hud/context.h"

/* Returns how many stand side by side. */
int vote_cards_columns(rect room, int count);
rect vote_cards_area(rect room, int count, int card);
/* `focus` is the card that a press would choose, or 0. */
void vote_cards_draw(const hud_context *hud, rect room, int focus, double shown_at);

#endif
