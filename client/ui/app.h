/* The program's screens: the title over a match of bots, a match of one's own, the menus over
 * either, and the fades between them. */
#ifndef CLIENT_UI_APP_H
#define CLIENT_UI_APP_H

#include "client/ui/frontend/unlocks.h"
#include "client/ui/game_screen.h"
#include "client/ui/menu/menu_touch.h"

typedef struct app {
    frontend frontend;
    client_session session;
    game_screen screen;
    menu menu;
    menu_touch menu_touch;
    unlocks unlocks;

    bool unattended; /* There is nobody to ask for a password, or whether to trust a key. */
    bool welcomes;   /* A new player is asked for a name and a paint job before anything else. */
    bool at_title;   /* The session is only the match behind the title menu. */
    /* The command line asked for the session, so its failure ends the program. */
    bool exits_on_failure;
    bool asked_pause, remembered, was_trained;
    request leaving; /* It is carried out once the screen has faded out. */
    double leaving_at, screen_at;
    int view_shown;    /* This is the `match` of the scene on show, or 0 for none. */
    double view_at;    /* That scene began to show at this time. */
    double waiting_at; /* The session was last playing at this time. */

    bool done;
    int exit_status;
    int64_t past_snapshots;
} app;

/* `self->frontend` must be open, and everything else but `unattended` and `welcomes` zero. With no
 * `first` session it shows the title. */
void app_start(app *self, const session_def *first, double now);
/* Fades out of whatever is showing, and into a new session. */
void app_open(app *self, const session_def *def);
void app_stop(app *self);

/* Takes the input, moves on to `now`, and fills the canvas. */
void app_frame(app *self, double now);
int64_t app_snapshots(const app *self);

#endif
