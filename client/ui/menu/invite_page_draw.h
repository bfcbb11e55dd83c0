/* Drawing the Invite page, and the hint that leads a new host to it. */
#ifndef CLIENT_UI_MENU_INVITE_PAGE_DRAW_H
#define CLIENT_UI_MENU_INVITE_PAGE_DRAW_H

#include "client/ui/frontend/frontend.h"
#include "client/ui/menu/invite_page.h"

/* The page takes this much room above its form and beside it, which fits the smallest screen. */
enum { INVITE_FORM_WIDTH = 310, INVITE_ROOM_BESIDE = 570, INVITE_ROOM_ABOVE = 160 };

/* `above` is the room above the form and as wide as the panel, and `form` is the form's area. */
void invite_page_draw(const invite_page *page, const gui_context *gui, rect above, rect form);
/* Draws less of it for a phone, all within `room`. */
void invite_page_draw_compact(const invite_page *page, const gui_context *gui, rect room);
/* It shows for a while once others can be invited, unless the page has been opened. */
void invite_page_draw_hint(const invite_page *page, const frontend *frontend);

rect invite_page_card_area(const invite_page *page, const gui_context *gui);
/* Draws the invitation small, in a corner of the match. The page must be up to date. */
void invite_page_draw_card(const invite_page *page, const frontend *frontend);

#endif
