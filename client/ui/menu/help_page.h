/* The page that shows the controls, the actions, the pickups, the chassis and the cells. */
#ifndef CLIENT_UI_MENU_HELP_PAGE_H
#define CLIENT_UI_MENU_HELP_PAGE_H

#include "client/ui/frontend/frontend.h"
#include "client/ui/menu/form.h"

/* Its tabs go above `area`. */
void help_page_draw(const frontend *frontend, const rules *rules, const gui_context *gui, rect area,
                    form *form);
/* Draws one part at a time, under tabs that take the place of the form's rows. */
void help_page_draw_tabbed(const frontend *frontend, const rules *rules, const gui_context *gui,
                           rect area, form *form);

#endif
