/* The menus: a stack of pages, each a form, and what they ask the program to do. */
#ifndef CLIENT_UI_MENU_MENU_H
#define CLIENT_UI_MENU_MENU_H

#include "client/ui/client_session.h"
#include "client/ui/menu/form.h"
#include "client/ui/menu/map_picker.h"
#include "client/ui/menu/server_browser.h"
#include "client/ui/replay/replay_list.h"

typedef enum page_id {
    PAGE_TITLE,
    PAGE_HOST,
    PAGE_JOIN,
    PAGE_REPLAYS,
    PAGE_SETTINGS,
    PAGE_KEYS,
    PAGE_HELP,
    PAGE_MATCH, /* Over a match. */
    PAGE_FAILURE,
    PAGE_PASSWORD,
    PAGE_NEW_KEY,
    PAGE_COUNT
} page_id;

typedef enum request { REQUEST_NONE, REQUEST_SESSION, REQUEST_LEAVE, REQUEST_QUIT } request;

enum { MENU_DEPTH_MAX = 4 };

typedef struct menu {
    settings *settings;
    struct {
        page_id page;
        int focus;
    } stack[MENU_DEPTH_MAX];
    int depth; /* 0 when closed. */
    form form;

    const char *other_role;  /* What PAGE_MATCH offers a change to, or NULL. */
    bool asked_role;         /* Whoever grants it clears it. */
    request request;         /* Whoever grants it clears it. */
    session_def destination; /* Of REQUEST_SESSION. */
    problem failure;         /* For PAGE_FAILURE. */
    net_key server_key;      /* For PAGE_NEW_KEY and PAGE_PASSWORD. */
    problem error;           /* Why the last choice was denied. */

    char address[ADDRESS_SIZE];
    server_browser browser;
    struct {
        int mode, bots, skill, is_open;
        int suited_mode; /* The one that the map was last chosen for. */
        char port[6], bots_text[12], password[PASSWORD_SIZE];
    } hosted;
    map_picker picker;
    replay_list replays;

    int opened; /* Counts the pages shown, and with the next three drives their animation. */
    int drawn_page, drawn_focus;
    double opened_at, focused_at;
} menu;

/* It must not move afterwards. */
void menu_create(menu *menu, settings *settings);
void menu_destroy(menu *menu);

void menu_open(menu *menu, page_id page);
/* Opens the page that says why `stay` failed, or that asks what would put it right. */
void menu_explain(menu *menu, const client_session *session);
void menu_close(menu *menu);
static inline page_id menu_page(const menu *menu) {
    return menu->stack[menu->depth - 1].page;
}

/* Searches for servers while the join page shows, and at no other time. */
void menu_update(menu *menu, double now);
form_result menu_point(menu *menu, point pointer);
/* While it is open. */
form_result menu_press(menu *menu, key pressed, point pointer);

#endif
