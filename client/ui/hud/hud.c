#include "client/ui/hud/hud.h"

#include "client/ui/hud/abilities.h"
#include "client/ui/hud/aiming.h"
#include "client/ui/hud/banner.h"
#include "client/ui/hud/callout_marks.h"
#include "client/ui/hud/labels.h"
#include "client/ui/hud/map_overlay.h"
#include "client/ui/hud/minimap.h"
#include "client/ui/hud/module_tray.h"
#include "client/ui/hud/piece_labels.h"
#include "client/ui/hud/prompt.h"
#include "client/ui/hud/scoreboard.h"
#include "client/ui/hud/squad_list.h"
#include "client/ui/hud/task_list.h"
#include "client/ui/hud/touch_hud.h"

enum { CHAT_TOP = 240 };
static const float silence_notice_seconds = 0.7F;
/* After these seconds one who has fallen is told of that, and no longer of the killer. */
static const double blame_seconds = 4;

static bool is_dead(const hud_context *hud) {
    const scene_entity *subject = scene_find(hud->scene, hud->subject);
    return subject && subject->state.status & STATUS_DEAD;
}

void hud_update(hud_state *self, const hud_context *hud, player_controls *controls) {
    const scene *scene = hud->scene;
    if (self->round.match != scene->match || scene->cut) {
        memset(&self->round, 0, sizeof self->round);
        self->round.match = scene->match;
        self->round.alive_at = hud->gui->time;
    }
    round_intro_update(&self->round.intro, hud);
    placing_update(&self->placing, scene);
    guide_update(&self->round.guide, hud);
    notices_update(&self->round.notices, hud);
    if (!is_dead(hud))
        self->round.alive_at = hud->gui->time;
    feedback_update(&self->round.feedback, hud, controls);
    damage_numbers_update(&self->round.damage_numbers, hud);
    death_card_update(&self->round.death_card, hud);
    bool may_pick = !self->has_program && !self->shows_scores && !self->chat.open;
    module_picker_update(&self->round.cards, hud, may_pick);
    chassis_picker_update(&self->picker, hud, may_pick && !self->round.cards.shows);
    kill_feed_update(&self->round.kill_feed, hud);
    chat_update(&self->chat, hud);
    callout_marks_announce(hud, &self->chat);
    callout_wheel_update(&self->round.wheel, hud->frontend);
    results_update(&self->round.results, hud);
    polls_update(&self->polls, hud);
    net_graph_update(&self->net_graph, hud_link_status(hud), hud->gui->time);
}

/* Each of these returns what it covers, which is empty if it has nothing to say. */
static rect announce_wave(const hud_context *hud, const feedback *self, rect room) {
    bool boss = hud->scene->head.match.boss_phase > 0;
    char title[32];
    SDL_snprintf(title, sizeof title,
                 self->wave == hud->scene->rules->last_wave ? "FINAL WAVE" : "WAVE %d", self->wave);
    gui_context gui = gui_timed(hud->gui, self->wave_at, 2.5);
    return hud_notice(HUD_WITH(hud, &gui), room, title, boss ? GUI_RED : GUI_WHITE,
                      boss ? "Something huge is docking" : "Hostiles inbound");
}

static rect announce_death(const hud_state *self, const hud_context *hud, rect room) {
    const own_state *own = &hud->scene->head.own;
    bool has_fallen = own->body.status & STATUS_FALLEN &&
                      (own->revival > 0 || hud->gui->time > self->round.alive_at + blame_seconds);
    long_text outlook = {"An ally can still revive you"};
    if (own->respawn_ticks > 0)
        SDL_snprintf(outlook.text, sizeof outlook.text, "Back in %d, unless an ally revives you",
                     (own->respawn_ticks + TICK_HZ - 1) / TICK_HZ);
    if (has_fallen && own->body.status & STATUS_DOWNED)
        return own->revival > 0 ? hud_notice(hud, room, "BEING REVIVED", GUI_GREEN, "Hold on")
                                : hud_notice(hud, room, "YOU ARE DOWN", GUI_RED, outlook.text);
    if (has_fallen)
        return hud_notice(hud, room, "YOU ARE OUT", GUI_DIM,
                          own->watched ? "Your squad can still win it for you"
                                       : hud->scene->mode->out_notice);
    gui_context gui = gui_faded(hud->gui, gui_ease(hud->gui, self->round.alive_at + 0.15, 0.3));
    return death_card_draw(&self->round.death_card, HUD_WITH(hud, &gui), room);
}

static rect announce_foremost(const hud_state *self, const hud_context *hud, rect room) {
    if (hud_link_status(hud)->paused)
        return hud_notice(hud, room, "PAUSED", GUI_WHITE, "The host has stopped the clock");
    rect covered = hud->scene->sidelined
                       ? round_intro_draw(&self->round.intro, hud, room, self->placing)
                       : (rect){0};
    if (covered.height > 0)
        return covered;
    if (is_dead(hud))
        return announce_death(self, hud, room);
    if (!hud->scene->own && self->spectator->waiting)
        return hud_notice(hud, room, "HIDDEN IN THE STEAM", GUI_DIM, hud_name(hud, hud->subject));
    covered = guide_draw_warning(&self->round.guide, hud, room);
    if (covered.height == 0)
        covered = announce_wave(hud, &self->round.feedback, room);
    if (covered.height == 0)
        covered = round_intro_draw(&self->round.intro, hud, room, self->placing);
    /* In a lesson, praise would push the tasks down over the pupil. */
    return covered.height > 0 || hud->scene->mode->practice
               ? covered
               : feedback_draw_notice(&self->round.feedback, hud, room);
}

/* Draws the one thing that matters most, and then the mode's notices. They stay under the banner,
 * and out of the fight. */
static rect announce(const hud_state *self, const hud_context *hud) {
    rect room = banner_notice_room(hud);
    room.height = announce_foremost(self, hud, room).height;
    rect below = {room.x, rect_bottom(room) + (room.height > 0 ? 6.0F : 0), room.width, 0};
    float tasks = task_list_draw(hud, below);
    below.y += tasks;
    room.height += tasks + notices_draw(&self->round.notices, hud, below);
    return room;
}

typedef struct hint {
    command command;
    const char *text;
} hint;

/* The hints are centred on `at`. */
static void draw_hints(const hud_context *hud, point at, const hint hints[], int count) {
    gui_context invisible = gui_faded(hud->gui, 0);
    float width = -HINT_GAP;
    for (int i = 0; i < count; i++)
        width += hud_hint(HUD_WITH(hud, &invisible), at, hints[i].command, hints[i].text);
    gui_context gui = hud_faded_over(hud, rect_around(at, width, 30));
    gui_ribbon(&gui, rect_around(at, width * 1.6F, 30), colour_faded(GUI_NIGHT, 0.78F));
    at.x -= width / 2;
    for (int i = 0; i < count; i++)
        at.x += hud_hint(HUD_WITH(hud, &gui), at, hints[i].command, hints[i].text);
}

static void draw_program_badge(const gui_context *gui) {
    rect plate = rect_around((point){gui->size.x / 2, gui->size.y - HUD_MARGIN - 14}, 124, 28);
    point at = {plate.x + 22, rect_centre(plate).y};
    gui_panel(gui, "plate", plate, GUI_WHITE);
    gui_image(gui, "icon", "bot", at, 18, GUI_CYAN);
    gui_text(gui, (point){at.x + 16, at.y}, bold(TEXT_SMALL, GUI_CYAN, ALIGN_LEFT), "PROGRAM");
}

static void draw_basics(const hud_context *hud, const player_controls *controls, float top) {
    static const hint modern[] = {{COMMAND_FIRE, "Fire"},
                                  {COMMAND_CHARGE, "Hold to charge"},
                                  {COMMAND_DASH, "Dash"},
                                  {COMMAND_SCORES, "Scores"}};
    static const hint classic[COUNT_OF(modern)] = {{COMMAND_FIRE, "Fire; hold to charge"},
                                                   {COMMAND_DASH, "Dash"},
                                                   {COMMAND_GOTO, "Walk there"},
                                                   {COMMAND_SCORES, "Scores"}};
    draw_hints(hud, (point){hud->gui->size.x / 2, top + 20},
               player_controls_are_modern(controls) ? modern : classic, COUNT_OF(modern));
}

/* Draws what belongs to places on the map, and so goes under every panel. */
static void draw_marks(const hud_state *self, const hud_context *hud,
                       const player_controls *controls, rect kept_clear) {
    if (hud->scene->own)
        aiming_draw_orders(hud, controls);
    if (hud->scene->own && !self->has_program && !is_dead(hud))
        aiming_draw_aids(hud, controls);
    if (hud->scene->own || !map_overlay_needs_markers(hud)) {
        piece_labels_draw(hud);
        labels_draw(hud, kept_clear);
        guide_draw_arrows(&self->round.guide, hud);
        damage_numbers_draw(&self->round.damage_numbers, hud);
    }
    callout_marks_draw(hud);
}

/* Returns how much of the foot of the screen the panels take. */
static float foot_height(const hud_state *self) {
    return fmaxf(chassis_picker_area(&self->picker).height, HUD_FOOT);
}

static void draw_for_player(hud_state *self, const hud_context *hud,
                            const player_controls *controls) {
    if (!self->picker.shows) {
        const scene_entity *watched = scene_watched(hud->scene);
        vitals_draw(&self->round.vitals, hud, watched ? watched : hud->scene->own);
        if (!(hud->scene->own->state.status & STATUS_FALLEN))
            abilities_draw(hud, controls);
    }
    chassis_picker_draw(&self->picker, hud);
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
    draw_marks(self, hud, controls, (rect){0});
    rect notice = self->shows_scores ? (rect){0} : announce(self, hud);
    if (self->picker.shows && hud->scene->head.match.phase == PHASE_WARMUP)
        draw_basics(hud, controls, rect_bottom(notice));
    float corner = hud->frontend->settings.minimap ? minimap_draw(hud).height + 6 : 0;
    float chat_top = CHAT_TOP;
    if (hud->frontend->settings.overlay)
        chat_top = fmaxf(chat_top, net_graph_draw(&self->net_graph, hud, HUD_MARGIN + corner));
    float top = hud->frontend->settings.overlay ? chat_top + 6 : HUD_MARGIN + corner;
    chat_top = fmaxf(chat_top, top + squad_list_draw(hud, (rect){HUD_MARGIN, top, HUD_CORNER_WIDTH,
                                                                 hud->gui->size.y}));
    kill_feed_draw(&self->round.kill_feed, hud, self->corner_taken + HUD_MARGIN);
    if (!self->has_program && !self->picker.shows)
        prompt_draw(hud, HUD_FOOT);
    if (hud->scene->own)
        draw_for_player(self, hud, controls);
    else
        chat_top = fmaxf(chat_top, draw_for_spectator(self, hud));
    if (self->shows_scores)
        return scoreboard_draw(hud);
    if (!self->picker.shows)
        module_tray_draw(hud);
    module_picker_draw(&self->round.cards, hud);
    banner_draw(hud);
    if (self->shows_large_map && hud->scene->own)
        minimap_draw_large(hud);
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
    float top = shows_board(self, hud->scene)
                    ? HUD_MARGIN
                    : hud->gui->size.y - HUD_MARGIN - foot_height(self) - 64;
    return (point){hud->gui->size.x - HUD_MARGIN, top + 12};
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

static rect draw_compact_notice(const hud_state *self, const hud_context *hud) {
    return is_waiting(hud) ? hud_notice(hud, banner_notice_room(hud), "WAITING", GUI_GOLD,
                                        "The server has gone quiet")
                           : announce(self, hud);
}

/* A part that the cards would cover gives up its place. */
static rect unless_covered(const hud_state *self, rect part) {
    if (self->picker.shows && rect_overlaps(self->picker.grid.area, part))
        part.height = 0;
    return part;
}

static void draw_compact_panels(hud_state *self, const hud_context *hud) {
    compact_layout parts = hud_compact_layout(hud);
    const scene_entity *watched = scene_watched(hud->scene);
    const scene_entity *subject = watched ? watched : scene_find(hud->scene, hud->subject);
    bool has_corner = unless_covered(self, parts.minimap).height == parts.minimap.height;
    parts.feed = unless_covered(self, parts.feed);
    banner_draw(hud);
    if (subject)
        vitals_draw(&self->round.vitals, hud, subject);
    if (has_corner && hud->frontend->settings.overlay)
        net_graph_draw_brief(&self->net_graph, hud->gui, parts.minimap);
    else if (has_corner && hud->frontend->settings.minimap)
        minimap_draw(hud);
    module_tray_draw(hud);
    float badge = self->has_badge ? FEED_LINE : 0,
          width = fminf(parts.feed.width, parts.vitals.width);
    badge += squad_list_draw(hud, (rect){rect_right(parts.feed) - width, parts.feed.y + badge,
                                         width, parts.feed.height - badge});
    kill_feed_draw_within(
        &self->round.kill_feed, hud,
        (rect){parts.feed.x, parts.feed.y + badge, parts.feed.width, parts.feed.height - badge});
    if (unless_covered(self, parts.chat).height > 0)
        chat_draw_closed(&self->chat, hud->gui, parts.chat);
    if (unless_covered(self, parts.tip).height > 0)
        draw_turning_tip(hud->gui, parts.tip);
}

static void draw_compact_match(hud_state *self, const hud_context *hud,
                               const player_controls *controls) {
    draw_marks(self, hud, controls, draw_compact_notice(self, hud));
    draw_compact_panels(self, hud);
    if (!self->has_program && !self->picker.shows)
        prompt_draw(hud, 0);
    if (!hud->scene->own) {
        spectator_hud_draw_camera(hud, self->spectator);
        spectator_hud_draw_rosters(&self->round.rosters, hud);
        return;
    }
    feedback_draw(&self->round.feedback, hud, controls);
    chassis_picker_draw(&self->picker, hud);
    if (self->picker.shows && is_dead(hud))
        return;
    if (!hud->frontend->devices.on_touch)
        abilities_draw(hud, controls);
    if (!self->has_program && !is_dead(hud))
        aiming_draw_crosshair(hud, controls);
    if (self->shows_large_map)
        minimap_draw_large(hud);
    touch_hud_draw_steering(hud, &self->touch);
    module_picker_draw(&self->round.cards, hud);
}

/* The chat and the scores each take the whole of a compact screen. */
static void draw_compact(hud_state *self, const hud_context *hud, const player_controls *controls) {
    if (self->chat.open) {
        chat_draw_open(&self->chat, hud);
    } else if (hud->scene->head.match.phase == PHASE_RESULTS) {
        results_draw(&self->round.results, hud, self->placing);
        chat_draw_closed(&self->chat, hud->gui, results_chat_room(hud->gui));
    } else if (self->shows_scores) {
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
    if (!self->chat.open)
        polls_draw(hud);
    callout_wheel_draw(&self->round.wheel, hud);
}

void hud_draw(hud_state *self, const hud_context *hud, const player_controls *controls) {
    if (!hud->scene->own && !mark_map(self, hud))
        return;
    if (hud->gui->compact) {
        draw_compact(self, hud, controls);
        return;
    }
    float chat_top = hud->scene->head.match.phase == PHASE_RESULTS
                         ? results_draw(&self->round.results, hud, self->placing)
                         : draw_match(self, hud, controls);
    bool has_board = shows_board(self, hud->scene);
    chat_draw(&self->chat, hud, chat_top,
              hud->gui->size.y - HUD_MARGIN -
                  (has_board ? 0 : foot_height(self) + module_tray_height(hud) + 10),
              has_board);
    if (is_waiting(hud))
        draw_notice(hud->gui, "WAITING FOR THE SERVER", GUI_GOLD);
    polls_draw(hud);
    callout_wheel_draw(&self->round.wheel, hud);
    if (hud->scene->own && !self->has_program && hud->scene->head.match.phase != PHASE_RESULTS)
        aiming_draw_crosshair(hud, controls);
}
