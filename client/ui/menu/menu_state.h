/* The menus' state, which menu.c changes, pages.c lists as rows, and menu_draw.c draws. */
#ifndef CLIENT_UI_MENU_MENU_STATE_H
#define CLIENT_UI_MENU_MENU_STATE_H

#include "client/profile/profile_store.h"
#include "client/ui/menu/form.h"
#include "client/ui/menu/invite_page.h"
#include "client/ui/menu/livery_choice.h"
#include "client/ui/menu/map_picker.h"
#include "client/ui/menu/players_page.h"
#include "client/ui/menu/server_browser.h"
#include "client/ui/session/client_session.h"
#include "client/ui/session/replay_list.h"

typedef enum page_id {
    PAGE_TITLE,
    PAGE_WELCOME,
    PAGE_PLAY,
    PAGE_PROFILE,
    PAGE_LIVERY,
    PAGE_TRAINED, /* It opens at the end of the tutorial. */
    PAGE_HOST,
    PAGE_JOIN,
    PAGE_REPLAYS,
    PAGE_SETTINGS,
    PAGE_KEYS,
    PAGE_HELP,
    PAGE_MATCH, /* It opens over a match. */
    PAGE_CHASSIS,
    PAGE_INVITE,
    PAGE_PLAYERS,
    PAGE_LEAVE, /* It asks a host before the match is ended for others. */
    PAGE_FAILURE,
    PAGE_PASSWORD,
    PAGE_NEW_KEY,
    PAGE_COUNT
} page_id;

typedef enum request { REQUEST_NONE, REQUEST_SESSION, REQUEST_LEAVE, REQUEST_QUIT } request;

enum { MENU_DEPTH_MAX = 5 };

typedef struct menu {
    const platform *platform;
    settings *settings;
    profile_store *profile;
    struct {
        page_id page;
        int focus;
    } stack[MENU_DEPTH_MAX];
    int depth; /* It is 0 when the menu is closed. */
    form form;

    const char *other_role;     /* PAGE_MATCH offers a change to this role, unless it is NULL. */
    bool offers_chassis;        /* PAGE_MATCH offers the picker. */
    bool offers_skip;           /* PAGE_MATCH offers to skip the tutorial. */
    bool was_welcomed;          /* The app clears it when it has kept the name. */
    bool asked_role;            /* The app clears it when it has asked the server. */
    int guests;                 /* So many other people play in the match that this one hosts. */
    request departure;          /* PAGE_LEAVE asks whether to make this request. */
    request request;            /* The app clears it when it has acted on it. */
    session_def destination;    /* REQUEST_SESSION asks for this session. */
    problem failure;            /* PAGE_FAILURE shows it. */
    bool had_joined;            /* The failure ended a match, and not an attempt to join. */
    net_client_refusal refusal; /* It gives that page its heading. */
    net_key server_key;         /* PAGE_NEW_KEY and PAGE_PASSWORD show it. */
    problem error;              /* It says why the last choice was denied. */

    char address[TEXT_FIELD_SIZE]; /* It may be a link. */
    server_browser browser;
    bool searching; /* The platform is filling the browser's list. */
    struct {
        int mode, bots, skill, is_daily, is_open;
        int takes_any_map, suited_mode; /* The map and the bots were last chosen for this mode. */
        char port[6], bots_text[12], password[PASSWORD_SIZE];
    } hosted;
    map_picker picker;
    replay_list replays;
    invite_page invite;
    players_page players;
    livery_choice livery;
    struct {
        int a_page;
        rect pager; /* It is empty if they all fit on one page. */
    } cards;        /* These are PAGE_PLAY's. */

    /* It counts the pages shown, so that menu_draw can tell when to animate a new one. */
    int opened;
    int drawn_page, drawn_focus;
    double opened_at, focused_at;
} menu;

static inline page_id menu_page(const menu *menu) {
    return menu->stack[menu->depth - 1].page;
}

static inline livery menu_livery(const menu *menu) {
    return profile_livery(&menu->profile->profile, menu->settings->name);
}

#endif
