/* Play now: a card for each mode, which starts it alone against bots. */
#ifndef CLIENT_UI_MENU_PLAY_PAGE_H
#define CLIENT_UI_MENU_PLAY_PAGE_H

#include "client/ui/frontend/frontend.h"
#include "client/ui/menu/menu_state.h"

/* Adds a row for each mode, whose argument is the mode's number among the local ones. */
void play_page_fill(menu *menu, int action);
/* Moves between lines and pages of cards, and returns false for any other key. */
bool play_page_press(menu *menu, key pressed, point pointer);
void play_page_draw(menu *menu, const frontend *frontend, const char *help);

/* These ask for a session. Until the player has won a round, the first mode is played gently. */
void play_page_start(menu *menu, int mode);
void play_page_start_tutorial(menu *menu);

#endif
