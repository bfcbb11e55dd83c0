/* What surrounds a page that fills the screen: its heading, a way back, and a line of help. */
#ifndef CLIENT_UI_MENU_PAGE_FRAME_H
#define CLIENT_UI_MENU_PAGE_FRAME_H

#include "client/ui/menu/menu_state.h"

typedef struct page_frame {
    gui_context gui; /* It fades in with the page. */
    rect body;
    rect beside_title; /* It is empty on an upright phone. */
} page_frame;

/* The body is no larger than `most`. */
page_frame page_frame_draw(menu *menu, const gui_context *screen, const char *title, point most,
                           const char *help, colour help_tint);

#endif
