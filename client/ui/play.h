/* The screen of a match: keys go to the pilot or the camera, and the scene is drawn and heard. */
#ifndef CLIENT_UI_PLAY_H
#define CLIENT_UI_PLAY_H

#include "client/ui/hud/hud.h"
#include "client/ui/visit.h"
#include "client/ui/watch/wake.h"

typedef enum play_wish { WISH_NONE, WISH_MENU, WISH_PAUSE } play_wish;

typedef struct play {
    shell *home;
    visit *stay;
    listeners keys;
    pilot player;
    spectator camera;
    wake fallen;
    display shown;
    play_wish wish; /* Whoever grants it clears it. */
    int64_t inputs_sent;
    point lead;
    float elapsed; /* By the wall clock, in the last update. */
} play;

/* It must not move afterwards. */
void play_start(play *game, shell *home, visit *stay);

/* Whether the keys, pointer and sticks steer a character. */
static inline bool play_is_by_hand(const play *game) {
    return game->stay->playing && !game->stay->def.spectator && !game->stay->program;
}

/* Asks the server to let a player watch, or a spectator play. */
void play_change_role(play *game);
void play_press(play *game, key pressed, bool repeated);
void play_release(play *game, key released);
/* Lets go of every key, for when they go elsewhere. */
void play_let_go(play *game);

/* Steers, and then brings the visit up to date. Without `has_hands` the pointer and sticks belong
 * to a menu. */
void play_update(play *game, float elapsed, bool has_hands);
/* Only while the visit has a world. The camera looks `offset` cells away from its focus. */
void play_draw_world(play *game, point offset);
void play_draw_hud(play *game, bool hidden);
/* Where the camera is, in cells. */
point play_focus(const play *game);

#endif
