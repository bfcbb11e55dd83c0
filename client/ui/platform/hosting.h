/* How others can join the player's own server. The platform keeps it up to date, and the Invite
 * page shows it. */
#ifndef CLIENT_UI_PLATFORM_HOSTING_H
#define CLIENT_UI_PLATFORM_HOSTING_H

#include "common/net/invitation.h"
#include "common/net/own_addresses.h"

/* One way in, such as by the LAN or by the internet. */
typedef struct invite {
    reach reach;
    char interface[INTERFACE_NAME_SIZE]; /* It may be empty. */
    link_text link;                      /* It is empty if no browser can join this way. */
    link_text address;                   /* It is empty if no native client can. */
} invite;

typedef enum router_state {
    ROUTER_CLOSED,
    ROUTER_OPENING,
    ROUTER_OPEN,
    ROUTER_PARTLY_OPEN,
    ROUTER_FAILED,
    ROUTER_CLOSING,
    ROUTER_STATE_COUNT
} router_state;

enum { INVITES_MAX = OWN_ADDRESSES_MAX + 2, QR_WIDTH_MAX = 117 }; /* That holds any link. */

typedef struct qr_code {
    int width; /* It is 0 if there is no code. */
    bool dark[QR_WIDTH_MAX][QR_WIDTH_MAX];
} qr_code;

typedef struct hosting hosting;
struct hosting {
    /* Brings the members below up to date. It never waits. */
    void (*refresh)(hosting *self, double now);
    /* Asks the router to open the server's ports, or to close them. It never waits. */
    void (*ask_router)(hosting *self, bool open);
    void (*encode_qr)(const char *text, qr_code *code);

    invite invites[INVITES_MAX];
    int invite_count; /* It is at least 1. While the router is open, its way in is the last. */
    bool has_password;
    problem no_page; /* Unless it is empty, it says why browsers cannot join, and what to do. */
    router_state router;
    problem router_report; /* It is empty if there is nothing to add to `router`. */
};

#endif
