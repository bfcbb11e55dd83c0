/* The page that shows the controls, the actions and every pickup. */
#ifndef CLIENT_UI_MENU_HELP_PAGE_H
#define CLIENT_UI_MENU_HELP_PAGE_H

#include "client/ui/frontend.h"
#include "client/ui/menu/form.h"

void help_page_draw(const frontend *frontend, const gui_context *gui, rect area);
/* Draws one part at a time, under tabs that take the place of the form's rows. */
void help_page_draw_tabbed(const frontend *frontend, const gui_context *gui, rect area, form *form);

#endif
