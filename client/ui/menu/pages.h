/* The rows of each page, and what choosing them does. */
#ifndef CLIENT_UI_MENU_PAGES_H
#define CLIENT_UI_MENU_PAGES_H

#include "client/ui/menu/menu.h"

typedef enum deed {
    DEED_NONE,
    DEED_OPEN, /* The page in the row's argument. */
    DEED_BACK,
    DEED_ASK, /* The request in the argument. */
    DEED_PLAY_NOW,
    DEED_HOST,
    DEED_CHANGE_ROLE,
    DEED_JOIN, /* As a spectator if the argument says so. */
    DEED_ADD_FAVOURITE,
    DEED_TRUST,
    DEED_WATCH,  /* The replay on the shelf that the argument numbers. */
    DEED_BROWSE, /* The replays from the argument on. */
    DEED_RESET_KEYS
} deed;

extern const char *const pages_skill_names[3];

/* Adds the top page's rows to the empty form. */
void pages_fill(menu *menu);

#endif
