/* How the menus look. */
#ifndef CLIENT_UI_MENU_MENU_ART_H
#define CLIENT_UI_MENU_MENU_ART_H

#include "client/ui/menu/menu.h"
#include "client/ui/shell.h"

/* Lays out the open page and draws it. `stay` is the match behind it. */
void menu_draw(menu *menu, const shell *home, const visit *stay);

#endif
