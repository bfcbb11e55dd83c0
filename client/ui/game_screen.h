/* The screen of a match: keys go to the controls or the camera, and the scene is drawn and heard.
 */
#ifndef CLIENT_UI_GAME_SCREEN_H
#define CLIENT_UI_GAME_SCREEN_H

#include "client/ui/client_session.h"
#include "client/ui/hud/hud.h"
#include "client/ui/spectate/death_camera.h"

typedef enum screen_request {
    SCREEN_REQUEST_NONE,
    SCREEN_REQUEST_MENU,
    SCREEN_REQUEST_PAUSE
} screen_request;

typedef struct game_screen {
    frontend *frontend;
    client_session *session;
    key_listeners listeners;
    player_controls controls;
    spectator spectator;
    death_camera death_camera;
    hud_state hud;
    screen_request request; /* Whoever grants it clears it. */
    int64_t inputs_sent;
    point lead;
    float elapsed; /* By the wall clock, in the last update. */
} game_screen;

/* It must not move afterwards. */
void game_screen_start(game_screen *screen, frontend *frontend, client_session *session);

/* Whether the keys, pointer and sticks steer a character. */
static inline bool game_screen_is_steering(const game_screen *screen) {
    return screen->session->playing && !screen->session->def.spectator && !screen->session->program;
}

/* Asks the server to let a player watch, or a spectator play. */
void game_screen_change_role(game_screen *screen);
void game_screen_press(game_screen *screen, key pressed, bool repeated);
void game_screen_release(game_screen *screen, key released);
/* Lets go of every key, for when they go elsewhere. */
void game_screen_release_all(game_screen *screen);

/* Steers, and then brings the session up to date. Without `has_input` the pointer and sticks belong
 * to a menu. */
void game_screen_update(game_screen *screen, float elapsed, bool has_input);
/* Only while the session has a world. The camera looks `offset` cells away from its focus. */
void game_screen_draw_world(game_screen *screen, point offset);
void game_screen_draw_hud(game_screen *screen, bool hidden);
/* Where the camera is, in cells. */
point game_screen_focus(const game_screen *screen);

#endif
