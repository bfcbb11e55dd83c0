/* How the list of servers looks. */
#ifndef CLIENT_UI_MENU_SERVER_BROWSER_DRAW_H
#define CLIENT_UI_MENU_SERVER_BROWSER_DRAW_H

#include "client/ui/menu/server_browser.h"

/* Returns how much of the `available` height the list takes. */
float server_browser_height(const gui_context *gui, float available);
void server_browser_draw(server_browser *browser, const gui_context *gui, rect room,
                         const settings *settings, bool focused);
/* Brings its `remark` up to date. */
void server_browser_describe(server_browser *browser);
/* Returns the width. */
float server_browser_draw_hints(const server_browser *browser, const gui_context *gui, point at,
                                bool on_pad);

#endif
