/* The page where a player chooses a name, a paint and a head: PAGE_WELCOME at the first launch,
 * and PAGE_LIVERY afterwards. */
#ifndef CLIENT_UI_MENU_LIVERY_PAGE_H
#define CLIENT_UI_MENU_LIVERY_PAGE_H

#include "client/ui/frontend/frontend.h"
#include "client/ui/menu/menu_state.h"

enum { LIVERY_ROWS = 3 };

/* Adds the rows of the name, the paint and the head. Entering a new player's name does the action
 * `when_named`. */
void livery_page_fill(menu *menu, int when_named);
/* Tries on the swatch at a point, and returns false if there is none. */
bool livery_page_click(menu *menu, point at);
/* Keeps what has been typed, and whatever has been tried on and is not locked. */
void livery_page_keep(menu *menu, page_id page);
void livery_page_draw(menu *menu, const frontend *frontend, const char *help);

/* Draws a robot that turns on a lit stand, as large as fits in `area`. */
void livery_page_draw_stand(const gui_context *gui, rect area, int32_t chassis, livery livery);

#endif
