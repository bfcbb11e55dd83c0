/* The list of servers on the join page. It shares the focus with the form below it. */
#ifndef CLIENT_UI_MENU_BROWSER_H
#define CLIENT_UI_MENU_BROWSER_H

#include "client/servers/server_discovery.h"
#include "client/ui/menu/form.h"

enum { BROWSER_STAR_WIDTH = 40 };

typedef struct browser {
    server_discovery seeker;
    int focus;
    problem remark;   /* On the focused server. */
    rect area;        /* Of the rows that show, */
    int first, shown; /* which are these. */
} browser;

/* What a key or a click asks for. The last three concern browser_focused(). */
typedef enum browser_wish {
    BROWSER_PASS, /* It is the form's to handle. */
    BROWSER_NOTHING,
    BROWSER_MOVED,
    BROWSER_JOIN,
    BROWSER_WATCH,
    BROWSER_STAR
} browser_wish;

/* Starts afresh from the favourite and the recent servers. Nothing is sent before
 * server_discovery_update. */
void browser_open(browser *servers, const settings *settings);
/* Divides `room` into rows, the focused one among them. */
void browser_place(browser *servers, rect room, int rows);
rect browser_row_area(const browser *servers, int row);
/* NULL while the list is empty. */
const server_entry *browser_focused(const browser *servers);

browser_wish browser_press(browser *servers, form *form, key pressed, point pointer);
form_result browser_point(browser *servers, form *form, point pointer);

/* Why a server cannot be joined from this version, or NULL. */
const char *browser_obstacle(const server_entry *entry);

#endif
