#include "client/ui/hud/hud.h"

#include "client/ui/hud/abilities.h"
#include "client/ui/hud/aiming.h"
#include "client/ui/hud/banner.h"
#include "client/ui/hud/labels.h"
#include "client/ui/hud/radar.h"
#include "client/ui/hud/scoreboard.h"
#include "client/ui/watch/markings.h"

enum { CHAT_TOP = 240 };
static const float worrying_silence = 0.7F; /* In seconds. */

static bool is_dead(const scene *scene) {
    return scene->own && scene->own->state.status & STATUS_DEAD;
}

void hud_update(display *shown, const hud_frame *hud, pilot *player) {
    const scene *scene = hud->scene;
    if (shown->round.match != scene->match || scene->cut) {
        memset(&shown->round, 0, sizeof shown->round);
        shown->round.match = scene->match;
        shown->round.phase = PHASE_COUNT;
        shown->round.alive_at = hud->ink->time;
    }
    if (shown->round.phase != scene->head.match.phase) {
        shown->round.phase = scene->head.match.phase;
        shown->round.phase_at = scene->cut ? 0 : hud->ink->time;
    }
    if (!is_dead(scene))
        shown->round.alive_at = hud->ink->time;
    cues_update(&shown->round.cues, hud, player);
    feed_update(&shown->round.feed, hud);
    chat_update(&shown->chat, hud);
    overlay_update(&shown->meter, hud_link_status(hud), hud->ink->time);
}

static float headline_height(const pen *ink) {
    return fmaxf(ink->size.y * 0.27F, 176);
}

static void announce_death(const display *shown, const hud_frame *hud) {
    pen ink = pen_faded(hud->ink, pen_ease(hud->ink, shown->round.alive_at + 0.2, 0.4));
    const char *killer = shown->round.cues.killer.name;
    int32_t ticks = hud->scene->head.own.respawn_ticks;
    char detail[128], wait[sizeof hud->scene->mode->out_notice];
    SDL_strlcpy(wait, hud->scene->mode->out_notice, sizeof wait);
    if (ticks)
        SDL_snprintf(wait, sizeof wait, "Back in %d", (ticks + TICK_HZ - 1) / TICK_HZ);
    SDL_snprintf(detail, sizeof detail, "%s%s%s%s", *killer ? "by " : "", killer,
                 *killer && *wait ? "  ·  " : "", wait);

    pen_headline(&ink, headline_height(&ink), "SCRAPPED", INK_RED, detail);
}

static void announce_wave(const pen *base, const cues *shown) {
    pen ink = pen_passing(base, shown->wave_at, 2.5);
    bool boss = shown->wave % WAVES_PER_BOSS == 0;
    char title[32];
    SDL_snprintf(title, sizeof title, "WAVE %d", shown->wave);
    pen_headline(&ink, headline_height(&ink), title, boss ? INK_RED : INK_WHITE,
                 boss ? "Something huge is docking" : "Hostiles inbound");
}

static void announce_round(const display *shown, const hud_frame *hud) {
    const scene *scene = hud->scene;
    const mode_info *mode = scene->mode;
    char title[32];
    if (scene->head.match.phase == PHASE_WARMUP) {
        SDL_snprintf(title, sizeof title, "GET READY  %d", scene->head.match.seconds_left);
        pen_headline(hud->ink, headline_height(hud->ink), title, INK_WHITE, mode->goal);
    } else if (mode->counters & COUNTER_WAVES) {
        announce_wave(hud->ink, &shown->round.cues);
    } else if (scene->own && *mode->start_call) {
        pen ink =
            pen_passing(hud->ink, shown->round.phase_at, mode_has_score(scene->mode) ? 1 : 2.5);
        pen_headline(&ink, headline_height(&ink), mode->start_call, INK_GOLD, mode->goal);
    }
}

static void announce(const display *shown, const hud_frame *hud) {
    if (hud_link_status(hud)->paused)
        pen_headline(hud->ink, headline_height(hud->ink), "PAUSED", INK_WHITE,
                     "The host has stopped the clock");
    else if (is_dead(hud->scene))
        announce_death(shown, hud);
    else
        announce_round(shown, hud);
}

typedef struct hint {
    command command;
    const char *text;
} hint;

/* Centred on `at`. */
static void draw_hints(const hud_frame *hud, point at, const hint hints[], int count) {
    pen unseen = pen_faded(hud->ink, 0);
    hud_frame measuring = hud_with_pen(hud, &unseen);
    float width = -HINT_GAP;
    for (int i = 0; i < count; i++)
        width += hud_hint(&measuring, at, hints[i].command, hints[i].text);
    pen_ribbon(hud->ink, rect_around(at, width * 2, 34), colour_faded(INK_NIGHT, 0.78F));
    at.x -= width / 2;
    for (int i = 0; i < count; i++)
        at.x += hud_hint(hud, at, hints[i].command, hints[i].text);
}

static void draw_program_badge(const pen *ink) {
    rect plate = rect_around((point){ink->size.x / 2, ink->size.y - HUD_MARGIN - 14}, 124, 28);
    point at = {plate.x + 22, rect_centre(plate).y};
    pen_panel(ink, "plate", plate, INK_WHITE);
    pen_image(ink, "icon", "bot", at, 18, INK_CYAN);
    pen_text(ink, (point){at.x + 16, at.y}, bold(TEXT_SMALL, INK_CYAN, ALIGN_LEFT), "PROGRAM");
}

static void draw_for_player(display *shown, const hud_frame *hud, const pilot *player) {
    static const hint basics[] = {{COMMAND_FIRE, "Fire; hold to charge"},
                                  {COMMAND_DASH, "Dash"},
                                  {COMMAND_GOTO, "Walk there"},
                                  {COMMAND_SCORES, "Scores"}};
    vitals_draw(&shown->round.vitals, hud, hud->scene->own);
    abilities_draw(hud, player);
    if (hud->scene->head.match.phase == PHASE_WARMUP && !shown->has_program)
        draw_hints(hud, (point){hud->ink->size.x / 2, headline_height(hud->ink) + 66}, basics,
                   COUNT_OF(basics));
    if (shown->has_program)
        draw_program_badge(hud->ink);
    cues_draw(&shown->round.cues, hud, player);
}

/* Returns where the left roster ends, or 0. */
static float draw_for_spectator(display *shown, const hud_frame *hud) {
    const scene_entity *followed = scene_find(hud->scene, hud->subject);
    if (followed)
        vitals_draw(&shown->round.vitals, hud, followed);
    if (!shown->filming)
        broadcast_draw_camera(hud, shown->camera);
    return hud->home->settings.overlay ? 0 : broadcast_draw_rosters(&shown->round.rosters, hud);
}

static void draw_notice(const pen *ink, const char *text, colour tint) {
    text_style style = bold(TEXT_SMALL, tint, ALIGN_CENTRE);
    point at = {ink->size.x / 2, ink->size.y - HUD_MARGIN - HUD_FOOT - 56};
    rect plate = rect_around(at, pen_width(ink, style, text) + 28, 26);
    pen_panel(ink, "fill", plate, colour_faded(INK_NIGHT, 0.85F));
    pen_panel(ink, "frame", plate, tint);
    pen_text(ink, at, style, "%s", text);
}

/* Returns how high the chat may reach. */
static float draw_match(display *shown, const hud_frame *hud, const pilot *player) {
    if (hud->scene->own)
        aiming_draw_orders(hud, player);
    if (hud->scene->own || !markings_are_needed(hud))
        labels_draw(hud);
    if (!shown->shows_scores)
        announce(shown, hud);
    float corner = hud->home->settings.minimap ? radar_draw(hud).height + 6 : 0;
    float chat_top = CHAT_TOP;
    if (hud->home->settings.overlay)
        chat_top = fmaxf(chat_top, overlay_draw(&shown->meter, hud, HUD_MARGIN + corner));
    feed_draw(&shown->round.feed, hud);
    if (hud->scene->own)
        draw_for_player(shown, hud, player);
    else
        chat_top = fmaxf(chat_top, draw_for_spectator(shown, hud));
    if (shown->shows_scores)
        return scoreboard_draw(hud);
    banner_draw(hud);
    return chat_top;
}

/* False if that is all that the spectator wants to see. */
static bool mark_map(const display *shown, const hud_frame *hud) {
    markings_draw_figures(hud);
    if (shown->camera->shows_intents)
        markings_draw_intents(hud);
    return !shown->camera->hides_overlay || shown->chat.open || shown->shows_scores;
}

static bool shows_board(const display *shown, const scene *scene) {
    return shown->shows_scores || scene->head.match.phase == PHASE_RESULTS;
}

/* Above an action's caption and a spectator's keys, or below the scores. */
point hud_badge_place(const display *shown, const hud_frame *hud) {
    float above = shows_board(shown, hud->scene) ? 0 : HUD_FOOT + 40;
    return (point){hud->ink->size.x - HUD_MARGIN, hud->ink->size.y - HUD_MARGIN - above - 12};
}

void hud_draw(display *shown, const hud_frame *hud, const pilot *player) {
    if (!hud->scene->own && !mark_map(shown, hud))
        return;
    float chat_top;
    if (hud->scene->head.match.phase == PHASE_RESULTS) {
        pen ink = pen_faded(hud->ink, pen_ease(hud->ink, shown->round.phase_at, 0.6));
        hud_frame arriving = hud_with_pen(hud, &ink);
        chat_top = scoreboard_draw_results(&arriving);
    } else {
        chat_top = draw_match(shown, hud, player);
    }
    bool has_board = shows_board(shown, hud->scene);
    chat_draw(&shown->chat, hud, chat_top,
              hud->ink->size.y - HUD_MARGIN - (has_board ? 0 : HUD_FOOT + 10), has_board);
    if (hud_link_status(hud)->silence > worrying_silence)
        draw_notice(hud->ink, "WAITING FOR THE SERVER", INK_GOLD);
    if (hud->scene->own && !shown->has_program)
        aiming_draw_crosshair(hud, player);
}
