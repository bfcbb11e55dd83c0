#include "client/ui/hud/hud.h"

#include "client/ui/hud/abilities.h"
#include "client/ui/hud/aiming.h"
#include "client/ui/hud/banner.h"
#include "client/ui/hud/labels.h"
#include "client/ui/hud/minimap.h"
#include "client/ui/hud/scoreboard.h"
#include "client/ui/hud/touch_hud.h"
#include "client/ui/spectate/map_overlay.h"

enum { CHAT_TOP = 240 };
static const float silence_notice_seconds = 0.7F;

static bool is_dead(const scene *scene) {
    return scene->own && scene->own->state.status & STATUS_DEAD;
}

void hud_update(hud_state *self, const hud_context *hud, player_controls *controls) {
    const scene *scene = hud->scene;
    if (self->round.match != scene->match || scene->cut) {
        memset(&self->round, 0, sizeof self->round);
        self->round.match = scene->match;
        self->round.phase = PHASE_COUNT;
        self->round.alive_at = hud->gui->time;
    }
    if (self->round.phase != scene->head.match.phase) {
        self->round.phase = scene->head.match.phase;
        self->round.phase_at = scene->cut ? 0 : hud->gui->time;
    }
    if (!is_dead(scene))
        self->round.alive_at = hud->gui->time;
    feedback_update(&self->round.feedback, hud, controls);
    kill_feed_update(&self->round.kill_feed, hud);
    chat_update(&self->chat, hud);
    net_graph_update(&self->net_graph, hud_link_status(hud), hud->gui->time);
}

/* A headline stays below the banner and the boss's bar, however many rows the banner has. */
static float headline_height(const hud_context *hud) {
    return fmaxf(hud->gui->size.y * 0.27F, banner_lay_out(hud).bottom + 106);
}

static void draw_headline(const hud_context *hud, const gui_context *gui, const char *title,
                          colour tint, const char *detail) {
    if (gui->compact)
        gui_notice(gui, banner_notice_room(hud), title, tint, detail);
    else
        gui_headline(gui, headline_height(hud), title, tint, detail);
}

static void announce_death(const hud_state *self, const hud_context *hud) {
    gui_context gui = gui_faded(hud->gui, gui_ease(hud->gui, self->round.alive_at + 0.2, 0.4));
    const char *killer = self->round.feedback.killer.name;
    int32_t ticks = hud->scene->head.own.respawn_ticks;
    char detail[128], wait[sizeof hud->scene->mode->out_notice];
    SDL_strlcpy(wait, hud->scene->mode->out_notice, sizeof wait);
    if (ticks)
        SDL_snprintf(wait, sizeof wait, "Back in %d", (ticks + TICK_HZ - 1) / TICK_HZ);
    SDL_snprintf(detail, sizeof detail, "%s%s%s%s", *killer ? "by " : "", killer,
                 *killer && *wait ? "  ·  " : "", wait);

    draw_headline(hud, &gui, "SCRAPPED", GUI_RED, detail);
}

/* Returns whether a wave has begun recently enough to be announced. */
static bool announce_wave(const hud_context *hud, const feedback *self) {
    gui_context gui = gui_timed(hud->gui, self->wave_at, 2.5);
    if (gui.opacity <= 0)
        return false;
    bool boss = self->wave % WAVES_PER_BOSS == 0;
    char title[32];
    SDL_snprintf(title, sizeof title, "WAVE %d", self->wave);
    draw_headline(hud, &gui, title, boss ? GUI_RED : GUI_WHITE,
                  boss ? "Something huge is docking" : "Hostiles inbound");
    return true;
}

/* Returns whether there is anything to announce. */
static bool announce_round(const hud_state *self, const hud_context *hud) {
    const scene *scene = hud->scene;
    const mode_info *mode = scene->mode;
    char title[32];
    if (scene->head.match.phase == PHASE_WARMUP) {
        SDL_snprintf(title, sizeof title, "GET READY  %d", scene->head.match.seconds_left);
        draw_headline(hud, hud->gui, title, GUI_WHITE, mode->goal);
        return true;
    }
    if (announce_wave(hud, &self->round.feedback))
        return true;
    if (!scene->own || !*mode->start_call)
        return false;
    gui_context gui =
        gui_timed(hud->gui, self->round.phase_at, mode_has_score(scene->mode) ? 1 : 2.5);
    draw_headline(hud, &gui, mode->start_call, GUI_GOLD, mode->goal);
    return gui.opacity > 0;
}

static bool announce(const hud_state *self, const hud_context *hud) {
    if (hud_link_status(hud)->paused)
        draw_headline(hud, hud->gui, "PAUSED", GUI_WHITE, "The host has stopped the clock");
    else if (is_dead(hud->scene))
        announce_death(self, hud);
    else
        return announce_round(self, hud);
    return true;
}

typedef struct hint {
    command command;
    const char *text;
} hint;

/* The hints are centred on `at`. */
static void draw_hints(const hud_context *hud, point at, const hint hints[], int count) {
    gui_context invisible = gui_faded(hud->gui, 0);
    hud_context measuring = hud_with_gui(hud, &invisible);
    float width = -HINT_GAP;
    for (int i = 0; i < count; i++)
        width += hud_hint(&measuring, at, hints[i].command, hints[i].text);
    gui_ribbon(hud->gui, rect_around(at, width * 2, 34), colour_faded(GUI_NIGHT, 0.78F));
    at.x -= width / 2;
    for (int i = 0; i < count; i++)
        at.x += hud_hint(hud, at, hints[i].command, hints[i].text);
}

static void draw_program_badge(const gui_context *gui) {
    rect plate = rect_around((point){gui->size.x / 2, gui->size.y - HUD_MARGIN - 14}, 124, 28);
    point at = {plate.x + 22, rect_centre(plate).y};
    gui_panel(gui, "plate", plate, GUI_WHITE);
    gui_image(gui, "icon", "bot", at, 18, GUI_CYAN);
    gui_text(gui, (point){at.x + 16, at.y}, bold(TEXT_SMALL, GUI_CYAN, ALIGN_LEFT), "PROGRAM");
}

static void draw_for_player(hud_state *self, const hud_context *hud,
                            const player_controls *controls) {
    static const hint basics[] = {{COMMAND_FIRE, "Fire; hold to charge"},
                                  {COMMAND_DASH, "Dash"},
                                  {COMMAND_GOTO, "Walk there"},
                                  {COMMAND_SCORES, "Scores"}};
    vitals_draw(&self->round.vitals, hud, hud->scene->own);
    abilities_draw(hud, controls);
    if (hud->scene->head.match.phase == PHASE_WARMUP && !self->has_program)
        draw_hints(hud, (point){hud->gui->size.x / 2, headline_height(hud) + 66}, basics,
                   COUNT_OF(basics));
    if (self->has_program)
        draw_program_badge(hud->gui);
    feedback_draw(&self->round.feedback, hud, controls);
}

/* Returns where the left roster ends, or 0. */
static float draw_for_spectator(hud_state *self, const hud_context *hud) {
    const scene_entity *followed = scene_find(hud->scene, hud->subject);
    if (followed)
        vitals_draw(&self->round.vitals, hud, followed);
    if (!self->exporting_frames)
        spectator_hud_draw_camera(hud, self->spectator);
    return hud->frontend->settings.overlay ? 0
                                           : spectator_hud_draw_rosters(&self->round.rosters, hud);
}

static void draw_notice(const gui_context *gui, const char *text, colour tint) {
    text_style style = bold(TEXT_SMALL, tint, ALIGN_CENTRE);
    point at = {gui->size.x / 2, gui->size.y - HUD_MARGIN - HUD_FOOT - 56};
    rect plate = rect_around(at, gui_width(gui, style, text) + 28, 26);
    gui_panel(gui, "fill", plate, colour_faded(GUI_NIGHT, 0.85F));
    gui_panel(gui, "frame", plate, tint);
    gui_text(gui, at, style, "%s", text);
}

/* Returns how high the chat may reach. */
static float draw_match(hud_state *self, const hud_context *hud, const player_controls *controls) {
    if (hud->scene->own)
        aiming_draw_orders(hud, controls);
    if (hud->scene->own || !map_overlay_needs_markers(hud))
        labels_draw(hud, (rect){0});
    if (!self->shows_scores)
        announce(self, hud);
    float corner = hud->frontend->settings.minimap ? minimap_draw(hud).height + 6 : 0;
    float chat_top = CHAT_TOP;
    if (hud->frontend->settings.overlay)
        chat_top = fmaxf(chat_top, net_graph_draw(&self->net_graph, hud, HUD_MARGIN + corner));
    kill_feed_draw(&self->round.kill_feed, hud);
    if (hud->scene->own)
        draw_for_player(self, hud, controls);
    else
        chat_top = fmaxf(chat_top, draw_for_spectator(self, hud));
    if (self->shows_scores)
        return scoreboard_draw(hud);
    banner_draw(hud);
    return chat_top;
}

/* Draws a spectator's marks on the map, and returns whether the rest of the HUD should show. */
static bool mark_map(const hud_state *self, const hud_context *hud) {
    map_overlay_draw_markers(hud);
    if (self->spectator->shows_intents)
        map_overlay_draw_intents(hud, self->finder);
    return !self->spectator->hides_overlay || self->touch.shown || self->chat.open ||
           self->shows_scores;
}

static bool shows_board(const hud_state *self, const scene *scene) {
    return self->shows_scores || scene->head.match.phase == PHASE_RESULTS;
}

/* The badge goes above an action's caption and a spectator's keys, or below the scores. */
point hud_badge_place(const hud_state *self, const hud_context *hud) {
    if (hud->gui->compact) {
        rect feed = hud_compact_layout(hud).feed;
        bool is_hidden = self->chat.open || shows_board(self, hud->scene) || feed.height == 0;
        return (point){rect_right(feed), is_hidden ? -FEED_LINE : feed.y + 12};
    }
    float above = shows_board(self, hud->scene) ? 0 : HUD_FOOT + 40;
    return (point){hud->gui->size.x - HUD_MARGIN, hud->gui->size.y - HUD_MARGIN - above - 12};
}

static float draw_results(const hud_state *self, const hud_context *hud) {
    gui_context gui = gui_faded(hud->gui, gui_ease(hud->gui, self->round.phase_at, 0.6));
    hud_context arriving = hud_with_gui(hud, &gui);
    return scoreboard_draw_results(&arriving);
}

static bool is_waiting(const hud_context *hud) {
    return hud_link_status(hud)->silence > silence_notice_seconds;
}

static void draw_turning_tip(const gui_context *gui, rect room) {
    const char *text = "Turn sideways for a larger view";
    text_style style = plain(13, GUI_DIM, ALIGN_CENTRE);
    point at = {rect_centre(room).x + 13, rect_centre(room).y};
    at.x -= gui_text(gui, at, style, "%s", text) / 2 + 16;
    gui_image(gui, "glyph", "rotate", at, 20, GUI_DIM);
}

/* Draws the one notice that matters most, and returns about what it covers. */
static rect draw_compact_notice(const hud_state *self, const hud_context *hud) {
    rect room = banner_notice_room(hud);
    if (is_waiting(hud))
        return gui_notice(hud->gui, room, "WAITING", GUI_GOLD, "The server has gone quiet");
    return announce(self, hud) ? rect_grown(room, 8)
                               : feedback_draw_notice(&self->round.feedback, hud->gui, room);
}

static void draw_compact_panels(hud_state *self, const hud_context *hud) {
    compact_layout parts = hud_compact_layout(hud);
    const scene_entity *subject = scene_find(hud->scene, hud->subject);
    banner_draw(hud);
    if (subject)
        vitals_draw(&self->round.vitals, hud, subject);
    if (hud->frontend->settings.overlay)
        net_graph_draw_brief(&self->net_graph, hud->gui, parts.minimap);
    else if (hud->frontend->settings.minimap)
        minimap_draw(hud);
    float badge = self->has_badge ? FEED_LINE : 0;
    kill_feed_draw_within(
        &self->round.kill_feed, hud->gui,
        (rect){parts.feed.x, parts.feed.y + badge, parts.feed.width, parts.feed.height - badge});
    chat_draw_closed(&self->chat, hud->gui, parts.chat);
    if (parts.tip.height > 0)
        draw_turning_tip(hud->gui, parts.tip);
}

static void draw_compact_match(hud_state *self, const hud_context *hud,
                               const player_controls *controls) {
    rect notice = draw_compact_notice(self, hud);
    if (hud->scene->own || !map_overlay_needs_markers(hud))
        labels_draw(hud, notice);
    draw_compact_panels(self, hud);
    if (!hud->scene->own) {
        spectator_hud_draw_camera(hud, self->spectator);
        if (!gui_is_phone(hud->gui))
            spectator_hud_draw_rosters(&self->round.rosters, hud);
        return;
    }
    aiming_draw_orders(hud, controls);
    feedback_draw(&self->round.feedback, hud, controls);
    if (!hud->frontend->devices.on_touch)
        abilities_draw(hud, controls);
    if (!self->has_program && !is_dead(hud->scene))
        aiming_draw_crosshair(hud, controls);
    touch_hud_draw_steering(hud, &self->touch);
}

/* The chat and the scores each take the whole of a compact screen. */
static void draw_compact(hud_state *self, const hud_context *hud, const player_controls *controls) {
    if (self->chat.open) {
        chat_draw_open(&self->chat, hud);
    } else if (shows_board(self, hud->scene)) {
        if (hud->scene->head.match.phase == PHASE_RESULTS)
            draw_results(self, hud);
        else
            scoreboard_draw(hud);
        chat_draw_closed(&self->chat, hud->gui, scoreboard_chat_room(hud->gui));
    } else {
        draw_compact_match(self, hud, controls);
    }
    uint32_t switched_on =
        (uint32_t)(shows_board(self, hud->scene) << TOUCH_SCORES | self->recording << TOUCH_RECORD |
                   self->chat.team_only << TOUCH_AUDIENCE);
    touch_hud_draw_buttons(hud->gui, &self->touch, switched_on,
                           spectator_hud_camera_name(self->spectator));
}

void hud_draw(hud_state *self, const hud_context *hud, const player_controls *controls) {
    if (!hud->scene->own && !mark_map(self, hud))
        return;
    if (hud->gui->compact) {
        draw_compact(self, hud, controls);
        return;
    }
    float chat_top = hud->scene->head.match.phase == PHASE_RESULTS
                         ? draw_results(self, hud)
                         : draw_match(self, hud, controls);
    bool has_board = shows_board(self, hud->scene);
    chat_draw(&self->chat, hud, chat_top,
              hud->gui->size.y - HUD_MARGIN - (has_board ? 0 : HUD_FOOT + 10), has_board);
    if (is_waiting(hud))
        draw_notice(hud->gui, "WAITING FOR THE SERVER", GUI_GOLD);
    if (hud->scene->own && !self->has_program && hud->scene->head.match.phase != PHASE_RESULTS)
        aiming_draw_crosshair(hud, controls);
}
