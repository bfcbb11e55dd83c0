/* The screen of a match: keys go to the player's controls or the spectator's camera, and the
 * scene and the HUD are drawn. */
#ifndef CLIENT_UI_GAME_SCREEN_H
#define CLIENT_UI_GAME_SCREEN_H

#include "client/ui/hud/hud.h"
#include "client/ui/session/client_session.h"
#include "client/ui/social_controls.h"
#include "client/ui/spectate/death_camera.h"
#include "client/ui/touch_play.h"

typedef enum screen_request {
    SCREEN_REQUEST_NONE,
    SCREEN_REQUEST_MENU,
    SCREEN_REQUEST_PAUSE,
    SCREEN_REQUEST_CHASSIS
} screen_request;

typedef struct game_screen {
    frontend *frontend;
    client_session *session;
    key_listeners listeners;
    player_controls controls;
    touch_play touch;
    social_controls social;
    spectator spectator;
    death_camera death_camera;
    hud_state hud;
    screen_request request; /* The app clears it when it has acted on it. */
    int64_t inputs_sent;
    point lead;
    float elapsed;    /* These are the seconds of the last update, by the wall clock. */
    bool was_steered; /* The player has worked the controls. Whoever reads it clears it. */
} game_screen;

/* The screen must not move afterwards, because its key listeners point to it. */
void game_screen_start(game_screen *screen, frontend *frontend, client_session *session);

/* Returns whether the keys, pointer and sticks steer a character. */
static inline bool game_screen_is_steering(const game_screen *screen) {
    return screen->session->playing && !screen->session->def.spectator &&
           !client_session_has_program(screen->session);
}

/* A lesson has nothing to watch once its pupil has gone. */
bool game_screen_may_change_role(const game_screen *screen);
/* Asks the server to let a player watch, or a spectator play. */
void game_screen_change_role(game_screen *screen);
void game_screen_press(game_screen *screen, key pressed, bool repeated);
void game_screen_release(game_screen *screen, key released);
void game_screen_touch(game_screen *screen, const finger *finger, finger_phase phase);
/* Releases every key and finger, for when input goes to a menu or another window. */
void game_screen_release_all(game_screen *screen);

/* Steers, and then brings the session up to date. Without `has_input` the pointer and sticks belong
 * to a menu. */
void game_screen_update(game_screen *screen, float elapsed, bool has_input);
/* Call it only while the session has a scene. The camera looks `offset` cells away from its
 * focus. */
void game_screen_draw_world(game_screen *screen, point offset);
void game_screen_draw_hud(game_screen *screen, bool hidden);
/* Returns where the camera is, in cells. */
point game_screen_focus(const game_screen *screen);

#endif
