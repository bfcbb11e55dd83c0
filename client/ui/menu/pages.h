/* The rows of each page, and what choosing them does. */
#ifndef CLIENT_UI_MENU_PAGES_H
#define CLIENT_UI_MENU_PAGES_H

#include "client/ui/menu/menu.h"

typedef enum menu_action {
    MENU_ACTION_NONE,
    MENU_ACTION_OPEN, /* The page in the row's argument. */
    MENU_ACTION_BACK,
    MENU_ACTION_ASK, /* The request in the argument. */
    MENU_ACTION_PLAY_NOW,
    MENU_ACTION_HOST,
    MENU_ACTION_CHANGE_ROLE,
    MENU_ACTION_JOIN, /* As a spectator if the argument says so. */
    MENU_ACTION_ADD_FAVOURITE,
    MENU_ACTION_TRUST,
    MENU_ACTION_WATCH,  /* The replay on the list that the argument numbers. */
    MENU_ACTION_BROWSE, /* The replays from the argument on. */
    MENU_ACTION_RESET_KEYS
} menu_action;

extern const char *const pages_skill_names[3];

/* Adds the top page's rows to the empty form. */
void pages_fill(menu *menu);

#endif
