/* Brief answers to what just happened to the subject: hits, kills, assists, damage, pickups,
 * refusals and new waves. */
#ifndef CLIENT_UI_HUD_FEEDBACK_H
#define CLIENT_UI_HUD_FEEDBACK_H

#include "client/ui/hud/context.h"
#include "client/ui/input/player_controls.h"

enum { DAMAGE_ARCS_MAX = 6 };

/* All zero shows nothing. The times are by the GUI's clock. */
typedef struct feedback {
    double hit_at, wreck_at, kill_at, refusal_at, wave_at;
    struct {
        double at;
        float bearing; /* It points to where the damage came from. */
    } damage_arcs[DAMAGE_ARCS_MAX];
    int next_damage_arc;
    entity_id killer; /* `streak` counts this one's kills in quick succession. */
    int streak;
    int wave;
    struct {
        double at, seconds;
        entity_id about;
        short_text title;
        char detail[128];
        colour tint;
    } notice;    /* There is room for only the latest. */
    int chassis; /* This is one more than the chassis that was last seen to be chosen. */

    const char *refusal;
    bool refuses_cell;
    point refusal_place;
    double cast_at;
    bool awaits_cast; /* An action was cast from a distance, and has had no answer yet. */
} feedback;

/* Takes in the scene's events, and any order that the controls have refused to send. */
void feedback_update(feedback *self, const hud_context *hud, player_controls *controls);
/* Returns what gui_notice does. */
rect feedback_draw_notice(const feedback *self, const hud_context *hud, rect room);
/* Draws the marks round the player and its pointer. */
void feedback_draw(const feedback *self, const hud_context *hud, const player_controls *controls);

#endif
