/* The list of servers on the join page. It shares the focus with the form below it. */
#ifndef CLIENT_UI_MENU_SERVER_BROWSER_H
#define CLIENT_UI_MENU_SERVER_BROWSER_H

#include "client/servers/server_list.h"
#include "client/ui/menu/form.h"

enum { SERVER_BROWSER_STAR_WIDTH = 40 };

typedef struct server_browser {
    server_list list;
    int focus;
    problem remark;   /* It describes the focused server. */
    rect area;        /* The visible rows fill this area. */
    int first, shown; /* `shown` rows are visible, from row `first` on. */
    float dragged;    /* A finger has dragged the list this far, short of a whole row. */
} server_browser;

/* What a key or a click asks for. The last three concern server_browser_focused(). */
typedef enum server_browser_action {
    SERVER_BROWSER_PASS, /* The form must handle the key. */
    SERVER_BROWSER_NOTHING,
    SERVER_BROWSER_MOVED,
    SERVER_BROWSER_JOIN,
    SERVER_BROWSER_WATCH,
    SERVER_BROWSER_STAR
} server_browser_action;

/* Starts afresh from the favourite and the recent servers. */
void server_browser_open(server_browser *browser, const settings *settings);
/* Divides `room` into rows, the focused one among them. */
void server_browser_place(server_browser *browser, rect room, int rows);
rect server_browser_row_area(const server_browser *browser, int row);
/* Returns NULL while the list is empty. */
const server_entry *server_browser_focused(const server_browser *browser);

server_browser_action server_browser_press(server_browser *browser, form *form, key pressed,
                                           point pointer);
form_result server_browser_point(server_browser *browser, form *form, point pointer);
/* Scrolls after a finger that has moved down by a distance. */
void server_browser_drag(server_browser *browser, form *form, float distance);

/* Returns why a server cannot be joined from this version, or NULL. */
const char *server_browser_incompatibility(const server_entry *entry);

#endif
