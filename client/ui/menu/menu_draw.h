/* How the menus look. */
#ifndef CLIENT_UI_MENU_MENU_DRAW_H
#define CLIENT_UI_MENU_MENU_DRAW_H

#include "client/ui/frontend/frontend.h"
#include "client/ui/menu/menu.h"

/* Lays out the open page and draws it. `session` is the match behind it. */
void menu_draw(menu *menu, const frontend *frontend, const client_session *session);

#endif
