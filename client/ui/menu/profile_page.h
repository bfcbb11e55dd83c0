/* The page of a player's challenges, and records by mode and by chassis. */
#ifndef CLIENT_UI_MENU_PROFILE_PAGE_H
#define CLIENT_UI_MENU_PROFILE_PAGE_H

#include "client/ui/frontend/frontend.h"
#include "client/ui/menu/menu_state.h"

void profile_page_draw(menu *menu, const frontend *frontend);

#endif
