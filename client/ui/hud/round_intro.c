#include "client/ui/hud/round_intro.h"

#include "client/ui/frontend/control_names.h"

static const double reading_seconds = 5, stalled_seconds = 1.6;

void round_intro_update(round_intro *self, const hud_context *hud) {
    const scene *scene = hud->scene;
    const match_state *match = &scene->head.match;
    if (!self->has_begun || self->phase != match->phase)
        *self =
            (round_intro){true, !self->has_begun, match->phase,
                          .phase_at = scene->cut ? 0 : hud->gui->time, .counted_at = scene->time};
    if (match->seconds_left < self->seconds_left)
        self->counted_at = scene->time;
    self->seconds_left = match->seconds_left;
}

static rect draw_for(const round_intro *self, const hud_context *hud, rect room, double seconds,
                     const char *title, const char *detail) {
    gui_context gui = gui_timed(hud->gui, self->phase_at, seconds);
    return hud_urgent_notice(HUD_WITH(hud, &gui), room, title, GUI_GOLD,
                             control_names_fill(hud->frontend, detail).text);
}

static rect tell_sidelined(const round_intro *self, const hud_context *hud, rect room,
                           placing earned) {
    long_text title = {"THIS ROUND IS UNDER WAY"};
    if (earned.rank)
        SDL_snprintf(title.text, sizeof title.text, "YOU PLACED %s OF %d",
                     ui_text_upper_case(ui_text_ordinal(earned.rank).text).text, earned.players);
    return draw_for(self, hud, room, 2 * reading_seconds, title.text,
                    earned.rank ? "Watch how it ends. You play again next round."
                                : hud->scene->mode->goal);
}

/* A fight that has only kills to it needs no more than the call, and that only for a moment. */
rect round_intro_draw(const round_intro *self, const hud_context *hud, rect room, placing earned) {
    const scene *scene = hud->scene;
    const mode_info *mode = scene->mode;
    if (!scene->own && scene->head.match.players == 0 && hud_link_status(hud)->spectator_delay > 0)
        return hud_urgent_notice(hud, room, "THE DELAYED VIEW BEGINS SOON", GUI_WHITE,
                                 "The delay keeps watchers from helping players.");
    if (scene->sidelined)
        return tell_sidelined(self, hud, room, earned);
    if (self->phase == PHASE_WARMUP) {
        char title[32] = "WAITING FOR PLAYERS";
        if (self->seconds_left > 0 && scene->time < self->counted_at + stalled_seconds)
            SDL_snprintf(title, sizeof title, "GET READY  %d", self->seconds_left);
        return hud_urgent_notice(hud, room, title, GUI_WHITE,
                                 control_names_fill(hud->frontend, mode->goal).text);
    }
    if (mode->practice) /* Its tasks say all that is needed. */
        return (rect){0};
    bool needs_reading = scene->pieces.count > 0 || (self->is_late && scene->own);
    if (needs_reading)
        return draw_for(self, hud, room, reading_seconds,
                        scene->own && *mode->start_call
                            ? mode->start_call
                            : ui_text_upper_case(ui_text_mode_title(mode)).text,
                        mode->goal);
    return scene->own && *mode->start_call
               ? draw_for(self, hud, room, mode_has_score(mode) ? 1 : 2.5, mode->start_call,
                          mode->goal)
               : (rect){0};
}
