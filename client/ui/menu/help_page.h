/* The page that shows the controls, the actions and every pickup. */
#ifndef CLIENT_UI_MENU_HELP_PAGE_H
#define CLIENT_UI_MENU_HELP_PAGE_H

#include "client/ui/frontend.h"

void help_page_draw(const frontend *frontend, const gui_context *gui, rect area);

#endif
