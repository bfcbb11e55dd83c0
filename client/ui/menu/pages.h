/* The rows of each page, and what choosing them does. */
#ifndef CLIENT_UI_MENU_PAGES_H
#define CLIENT_UI_MENU_PAGES_H

#include "client/ui/menu/menu_state.h"

typedef enum menu_action {
    MENU_ACTION_NONE,
    MENU_ACTION_OPEN, /* Opens the page in the row's argument. */
    MENU_ACTION_BACK,
    MENU_ACTION_DEPART,
    MENU_ACTION_ASK,      /* Makes the request in the row's argument. */
    MENU_ACTION_PLAY_NOW, /* Plays the local mode that the row's argument numbers. */
    MENU_ACTION_TUTORIAL,
    MENU_ACTION_NEXT_ROW,
    MENU_ACTION_HOST,
    MENU_ACTION_CHANGE_ROLE,
    MENU_ACTION_PICK_CHASSIS, /* Picks the one in the row's argument, and goes back to the match. */
    MENU_ACTION_JOIN,         /* Joins, as a spectator if the row's argument is true. */
    MENU_ACTION_JOIN_HOME,    /* Joins the platform's own server, in the same way. */
    MENU_ACTION_ADD_FAVOURITE,
    MENU_ACTION_SPECTATE,
    MENU_ACTION_TRUST,
    MENU_ACTION_WATCH,  /* Plays the listed replay that the row's argument numbers. */
    MENU_ACTION_BROWSE, /* Lists the replays from the row's argument on. */
    MENU_ACTION_IMPORT_REPLAY,
    MENU_ACTION_EXPORT_REPLAY, /* Hands out the replay that is playing. */
    MENU_ACTION_COPY,          /* Copies the invite_part in the row's argument. */
    MENU_ACTION_ASK_ROUTER,
    MENU_ACTION_PLAYERS, /* Does the players_choice in the row's argument, and goes back to the
                            match. */
    MENU_ACTION_RESET_KEYS
} menu_action;

extern const char *const pages_skill_names[4];
/* These are the numbers of bots to choose from. */
extern const int pages_bot_counts[];
/* Returns the index of the first that is at least `bots`, among those that every platform has. */
int pages_bots_choice(int bots);

/* Adds the top page's rows to the empty form. */
void pages_fill(menu *menu);

#endif
