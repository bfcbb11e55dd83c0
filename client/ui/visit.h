/* A stay on one server, or in one replay: starting it if need be, connecting, and keeping the
 * scene. */
#ifndef CLIENT_UI_VISIT_H
#define CLIENT_UI_VISIT_H

#include "client/bot/exec_bot.h"
#include "client/scene/scene.h"
#include "client/servers/name_lookup.h"
#include "client/servers/udp_connector.h"
#include "client/ui/hosting.h"
#include "client/ui/replay/camcorder.h"
#include "client/ui/replay/projector.h"
#include "client/ui/settings.h"

typedef struct visit_def {
    char address[ADDRESS_SIZE]; /* Empty to host. */
    hosting_def hosted;
    bool spectator;
    const char *exec;             /* A shell command that steers the character, or NULL. */
    char password[PASSWORD_SIZE]; /* For this address alone, and only if the server asks. */
    bool has_asker;               /* It was typed for a server that had asked, */
    net_key asker;                /* and that had this key. */
    bool accept_new_key;          /* Whichever the server now has, */
    net_key approved_key;         /* or only this one. */
    const char *record;           /* A file to record the match in, or NULL. */
    projector_def shown;          /* A replay, in place of any server. */
} visit_def;

typedef struct visit {
    visit_def def;
    char name[NAME_SIZE];
    hosting host;
    name_lookup *finding; /* The server's address, from when there is a server. */
    udp_connector connector;
    net_client *client; /* NULL until there is a server to connect to. */
    scene scene;        /* Only while `playing` or `stranded`. */
    exec_bot *program;  /* `def.exec`, while it runs. */
    projector show;
    camcorder recorder;
    bool held; /* A menu is open, which stops a replay. */
    bool playing, failed;
    bool stranded; /* Reconnecting, with the world as it was last seen. */
    problem reason;
    net_client_refusal refusal;
} visit;

/* Any failure shows in `failed`. */
void visit_start(visit *stay, const visit_def *def, const char *name, double now);
void visit_update(visit *stay, double now);
/* Leaves it all zero. */
void visit_stop(visit *stay);

static inline bool visit_is_solo(const visit *stay) {
    return !*stay->def.address && hosting_is_solo(&stay->def.hosted);
}

#endif
