/* How the list of servers looks. */
#ifndef CLIENT_UI_MENU_BROWSER_ART_H
#define CLIENT_UI_MENU_BROWSER_ART_H

#include "client/ui/menu/browser.h"

/* The room that it takes, out of `available`. */
float browser_height(float available);
void browser_draw(browser *servers, const pen *ink, rect room, const settings *settings,
                  bool focused);
/* Brings its `remark` up to date. */
void browser_describe(browser *servers);
/* Returns the width. */
float browser_draw_hints(const browser *servers, const pen *ink, point at, bool on_pad);

#endif
