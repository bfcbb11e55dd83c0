/* The menus: a stack of pages, each a form, and what they ask the program to do. */
#ifndef CLIENT_UI_MENU_MENU_H
#define CLIENT_UI_MENU_MENU_H

#include "client/ui/menu/menu_state.h"

/* The menu must not move afterwards, because its rows point into it. */
void menu_create(menu *menu, const platform *platform, settings *settings, profile_store *profile);
void menu_destroy(menu *menu);

void menu_open(menu *menu, page_id page);
/* Opens the page that asks a new player for a name and a paint job. Unless `next` is NULL, it leads
 * to that session. */
void menu_welcome(menu *menu, const session_def *next, bool is_named, bool has_keyboard);
/* Opens the page that says why `session` failed, or that asks what would put it right. */
void menu_explain(menu *menu, const client_session *session, const net_key *server_key);
/* Makes REQUEST_LEAVE or REQUEST_QUIT, but asks first if that would end the match for guests. */
void menu_depart(menu *menu, request departure);
void menu_close(menu *menu);

/* Keeps the Invite page up to date, and searches for servers while the join page shows and at no
 * other time. */
void menu_update(menu *menu, double now);
form_result menu_point(menu *menu, point pointer);
/* Call it only while the menu is open. */
form_result menu_press(menu *menu, key pressed, point pointer);

#endif
