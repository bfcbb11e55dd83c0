/* The page that deals with the other people in a match without typing: ignoring one, calling a vote
 * to kick one, and answering such a vote. */
#ifndef CLIENT_UI_MENU_PLAYERS_PAGE_H
#define CLIENT_UI_MENU_PLAYERS_PAGE_H

#include "client/ui/hud/chat.h"
#include "client/ui/menu/form.h"
#include "client/ui/session/client_session.h"

enum { LISTED_PLAYERS_MAX = 48 };

typedef enum players_choice {
    PLAYERS_NOTHING,
    PLAYERS_AGREE,
    PLAYERS_DISAGREE,
    PLAYERS_IGNORE,
    PLAYERS_UNIGNORE,
    PLAYERS_CALL_VOTE,
    PLAYERS_KICK,
} players_choice;

typedef struct players_page {
    char names[LISTED_PLAYERS_MAX][NAME_SIZE];
    const char *choices[LISTED_PLAYERS_MAX];
    int count, chosen;
    bool hosts;
    kick_poll poll;
    char labels[2][NAME_SIZE + 16]; /* These are of the poll's two answers. */
    players_choice asked;           /* players_page_send clears it. */
} players_page;

/* Lists the people who have spoken, are in sight or are among the leaders. */
void players_page_open(players_page *page, const client_session *session, const chat *chat);
/* Each button has this action, and its players_choice as the argument. */
void players_page_fill(players_page *page, form *form, int action);
void players_page_send(players_page *page, net_client *client);

#endif
