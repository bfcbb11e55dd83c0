/* The Invite page's state: which way in is shown, and what its buttons do. */
#ifndef CLIENT_UI_MENU_INVITE_PAGE_H
#define CLIENT_UI_MENU_INVITE_PAGE_H

#include "client/ui/platform/hosting.h"

/* The page's first rows copy these, in this order. */
typedef enum invite_part { INVITE_LINK, INVITE_ADDRESS } invite_part;

/* All zero has nobody to invite. */
typedef struct invite_page {
    hosting *hosting; /* It is NULL unless others can join the player's own server. */
    double began_at;  /* Others could first be invited at this time. */
    bool was_opened;
    int chosen; /* This is which of the hosting's invites is shown. */
    int has_link, has_address;
    char labels[INVITES_MAX][16];
    const char *choices[INVITES_MAX];
    router_state router; /* This was the router's state at the last update. */
    link_text encoded;   /* The QR code holds this text. */
    qr_code code;
    link_text copied; /* This was last put on the clipboard. */
} invite_page;

/* Call it each frame, with the session's hosting or NULL. */
void invite_page_follow(invite_page *page, hosting *hosting, double now);
/* Call it each frame while the page shows, and after a choice. */
void invite_page_update(invite_page *page, double now);

static inline const invite *invite_page_shown(const invite_page *page) {
    return &page->hosting->invites[page->chosen];
}

bool invite_page_copy(invite_page *page, invite_part part, problem *why);
/* Whether this part of the invite that is shown was the last to be copied. */
bool invite_page_has_copied(const invite_page *page, invite_part part);
/* Whether the router's button closes the ports, rather than opening them. */
bool invite_page_would_close(const invite_page *page);

static inline invite_part invite_page_best_part(const invite_page *page) {
    return page->has_link ? INVITE_LINK : INVITE_ADDRESS;
}

#endif
