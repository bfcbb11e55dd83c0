/* Brief answers to what just happened: hits, kills, damage, pickups, refusals and new waves. */
#ifndef CLIENT_UI_HUD_FEEDBACK_H
#define CLIENT_UI_HUD_FEEDBACK_H

#include "client/ui/hud/context.h"
#include "client/ui/input/player_controls.h"

enum { DAMAGE_ARCS_MAX = 6 };

/* All zero shows nothing. The times are by the GUI's clock. */
typedef struct feedback {
    double hit_at, wreck_at, kill_at, pickup_at, refusal_at, wave_at;
    struct {
        double at;
        float bearing; /* It points to where the damage came from. */
    } damage_arcs[DAMAGE_ARCS_MAX];
    int next_damage_arc;
    hud_character victim, killer;
    int streak; /* It counts kills in quick succession. */
    int pickup, wave;
    refusal refused;
    point refusal_place;
} feedback;

/* Takes in the scene's events, and any order that the controls have refused to send. */
void feedback_update(feedback *self, const hud_context *hud, player_controls *controls);
/* A compact screen has room for only the latest kill or pickup, when nothing else is announced.
 * Returns what gui_notice does. */
rect feedback_draw_notice(const feedback *self, const gui_context *screen, rect room);
void feedback_draw(const feedback *self, const hud_context *hud, const player_controls *controls);

#endif
