#include "client/ui/hud/banner.h"

enum { TOP = HUD_MARGIN, HEIGHT = 54, MIDDLE_WIDTH = 120, WING_WIDTH = 120, GAP = 4 };

/* A figure under its caption. */
static void draw_counter(const gui_context *gui, rect plate, const char *caption, const char *value,
                         colour tint) {
    float x = rect_centre(plate).x;
    gui_panel(gui, "plate", plate, GUI_WHITE);
    gui_text_within(gui, (point){x, plate.y + 13}, bold(12, GUI_DIM, ALIGN_CENTRE),
                    plate.width - 24, caption);
    gui_text(gui, (point){x, plate.y + 32}, bold(TEXT_LARGE, tint, ALIGN_CENTRE), "%s", value);
}

/* -1 is the plate on the left, 0 the middle one, and 1 that on the right. */
static rect plate_at(const gui_context *gui, int side) {
    float x = gui->size.x / 2 + (float)side * ((MIDDLE_WIDTH + WING_WIDTH) / 2.0F + GAP);
    return rect_around((point){x, TOP + HEIGHT / 2.0F}, side ? WING_WIDTH : MIDDLE_WIDTH, HEIGHT);
}

static void draw_progress(const hud_context *hud, rect plate, int32_t score, colour tint) {
    int32_t limit = hud->scene->rules->score_limit;
    if (limit)
        gui_bar(hud->gui, (rect){plate.x + 12, plate.y + plate.height - 8, plate.width - 30, 2},
                (float)score / (float)limit, tint);
}

static void draw_clock(const hud_context *hud) {
    const match_state *match = &hud->scene->head.match;
    bool warming = match->phase == PHASE_WARMUP;
    bool urgent = !warming && match->seconds_left > 0 && match->seconds_left <= 30;
    char caption[32] = "TIME";
    if (hud->scene->rules->score_limit)
        SDL_snprintf(caption, sizeof caption, "FIRST TO %d", hud->scene->rules->score_limit);
    draw_counter(hud->gui, plate_at(hud->gui, 0), warming ? "WARM-UP" : caption,
                 match->seconds_left ? ui_text_clock(match->seconds_left).text : "–:––",
                 urgent ? GUI_RED : GUI_WHITE);
}

static void draw_team(const hud_context *hud, team team) {
    rect plate =
        plate_at(hud->gui, ((int)(team - TEAM_A) / 2 + 1) * ((team - TEAM_A) % 2 ? 1 : -1));
    int32_t score = hud->scene->head.match.scores[team - TEAM_A];
    bool own = hud->scene->head.own.standing.team == (int32_t)team;
    colour tint = hud_colour(hud, 0, (int32_t)team);
    draw_counter(hud->gui, plate,
                 own ? "YOUR TEAM" : ui_text_upper_case(ui_text_team_name((int32_t)team)).text,
                 ui_text_number(score).text, tint);
    gui_marker(hud->gui, ui_text_team_shape((int32_t)team), (point){plate.x + 22, plate.y + 32}, 20,
               0, tint);
    draw_progress(hud, plate, score, tint);
}

static void draw_rival(const hud_context *hud, int side, const standing *standing) {
    if (!standing->id)
        return;
    rect plate = plate_at(hud->gui, side);
    colour tint = hud_colour(hud, standing->id, standing->team);
    char caption[NAME_SIZE];
    if (standing->id == hud->scene->head.own.standing.id)
        SDL_snprintf(caption, sizeof caption, "YOU · %s",
                     ui_text_ordinal(hud->scene->head.own.rank).text);
    else
        SDL_strlcpy(caption, hud_name(hud, standing->id), sizeof caption);
    draw_counter(hud->gui, plate, caption, ui_text_number(standing->score).text, tint);
    draw_progress(hud, plate, standing->score, tint);
}

/* The player and their best rival; for a spectator, the two leaders. */
static void draw_rivals(const hud_context *hud) {
    const snapshot_head *head = &hud->scene->head;
    const standing *first = hud->scene->own ? &head->own.standing : &head->standings[0];
    draw_rival(hud, -1, first);
    draw_rival(hud, 1, &head->standings[head->standings[0].id == first->id]);
}

static void draw_boss(const gui_context *gui, const match_state *match) {
    rect bar = rect_around((point){gui->size.x / 2, TOP + HEIGHT + 32}, 400, 11);
    gui_ribbon(gui, rect_around((point){gui->size.x / 2, bar.y - 4}, 640, 44),
               colour_faded(GUI_NIGHT, 0.55F));
    gui_image(gui, "icon", "enemy", (point){bar.x + 9, bar.y - 12}, 18, GUI_RED);
    gui_text(gui, (point){bar.x + 24, bar.y - 12}, bold(TEXT_SMALL, GUI_WHITE, ALIGN_LEFT), "BOSS");
    gui_text(gui, (point){bar.x + bar.width, bar.y - 12}, bold(12, GUI_DIM, ALIGN_RIGHT),
             "PHASE %d OF %d", match->boss_phase, BOSS_PHASES);
    gui_bar(gui, bar, cells_of(match->boss_health), GUI_RED);
    for (int i = 1; i < BOSS_PHASES; i++)
        gui_fill(gui, (rect){bar.x + bar.width * (float)i / BOSS_PHASES - 1, bar.y, 2, bar.height},
                 GUI_NIGHT);
}

static void draw_waves(const gui_context *gui, const match_state *match) {
    char caption[32], wave[32];
    SDL_snprintf(caption, sizeof caption, "BEST %s", ui_text_number(match->high_score).text);
    draw_counter(gui, plate_at(gui, -1), match->high_score ? caption : "SCORE",
                 ui_text_number(match->scores[0]).text, GUI_GOLD);
    SDL_snprintf(caption, sizeof caption, "%d %s", match->enemies,
                 match->enemies == 1 ? "ENEMY" : "ENEMIES");
    SDL_snprintf(wave, sizeof wave, "Wave %d", int_max(match->wave, 1));
    draw_counter(gui, plate_at(gui, 0), match->enemies ? caption : "ALL CLEAR", wave, GUI_WHITE);
    draw_counter(gui, plate_at(gui, 1), "RESERVES", ui_text_number(match->reserves).text,
                 match->reserves ? GUI_CYAN : GUI_RED);
    if (match->boss_phase)
        draw_boss(gui, match);
}

void banner_draw(const hud_context *hud) {
    const mode_info *mode = hud->scene->mode;
    if (mode->counters & COUNTER_CLOCK)
        draw_clock(hud);
    if (mode->counters & COUNTER_WAVES)
        draw_waves(hud->gui, &hud->scene->head.match);
    if (mode->counters & COUNTER_LEADERS)
        draw_rivals(hud);
    for (int i = 0; i < mode->teams && (mode->counters & COUNTER_TEAMS); i++)
        draw_team(hud, (team)(TEAM_A + i));
}
