#include "client/ui/hud/banner.h"

enum { TOP = HUD_MARGIN, HEIGHT = 54, MIDDLE_WIDTH = 120, WING_WIDTH = 120, GAP = 4 };

/* A figure under its caption. */
static void draw_figure(const pen *ink, rect plate, const char *caption, const char *figure,
                        colour tint) {
    float x = rect_centre(plate).x;
    pen_panel(ink, "plate", plate, INK_WHITE);
    pen_text_within(ink, (point){x, plate.y + 13}, bold(12, INK_DIM, ALIGN_CENTRE),
                    plate.width - 24, caption);
    pen_text(ink, (point){x, plate.y + 32}, bold(TEXT_LARGE, tint, ALIGN_CENTRE), "%s", figure);
}

/* -1 is the plate on the left, 0 the middle one, and 1 that on the right. */
static rect plate_at(const pen *ink, int side) {
    float x = ink->size.x / 2 + (float)side * ((MIDDLE_WIDTH + WING_WIDTH) / 2.0F + GAP);
    return rect_around((point){x, TOP + HEIGHT / 2.0F}, side ? WING_WIDTH : MIDDLE_WIDTH, HEIGHT);
}

static void draw_progress(const hud_frame *hud, rect plate, int32_t score, colour tint) {
    int32_t limit = hud->scene->rules->score_limit;
    if (limit)
        pen_bar(hud->ink, (rect){plate.x + 12, plate.y + plate.height - 8, plate.width - 30, 2},
                (float)score / (float)limit, tint);
}

static void draw_clock(const hud_frame *hud) {
    const match_state *match = &hud->scene->head.match;
    bool warming = match->phase == PHASE_WARMUP;
    bool urgent = !warming && match->seconds_left > 0 && match->seconds_left <= 30;
    char caption[32] = "TIME";
    if (hud->scene->rules->score_limit)
        SDL_snprintf(caption, sizeof caption, "FIRST TO %d", hud->scene->rules->score_limit);
    draw_figure(hud->ink, plate_at(hud->ink, 0), warming ? "WARM-UP" : caption,
                match->seconds_left ? words_clock(match->seconds_left).text : "–:––",
                urgent ? INK_RED : INK_WHITE);
}

static void draw_team(const hud_frame *hud, team side) {
    rect plate =
        plate_at(hud->ink, ((int)(side - TEAM_A) / 2 + 1) * ((side - TEAM_A) % 2 ? 1 : -1));
    int32_t score = hud->scene->head.match.scores[side - TEAM_A];
    bool own = hud->scene->head.own.standing.team == (int32_t)side;
    colour tint = hud_paint(hud, 0, (int32_t)side);
    draw_figure(hud->ink, plate,
                own ? "YOUR TEAM" : words_in_capitals(words_team_name((int32_t)side)).text,
                words_number(score).text, tint);
    pen_marker(hud->ink, words_team_shape((int32_t)side), (point){plate.x + 22, plate.y + 32}, 20,
               0, tint);
    draw_progress(hud, plate, score, tint);
}

static void draw_rival(const hud_frame *hud, int side, const standing *who) {
    if (!who->id)
        return;
    rect plate = plate_at(hud->ink, side);
    colour tint = hud_paint(hud, who->id, who->team);
    char caption[NAME_SIZE];
    if (who->id == hud->scene->head.own.standing.id)
        SDL_snprintf(caption, sizeof caption, "YOU · %s",
                     words_ordinal(hud->scene->head.own.rank).text);
    else
        SDL_strlcpy(caption, hud_name(hud, who->id), sizeof caption);
    draw_figure(hud->ink, plate, caption, words_number(who->score).text, tint);
    draw_progress(hud, plate, who->score, tint);
}

/* The player and their best rival; for a spectator, the two leaders. */
static void draw_rivals(const hud_frame *hud) {
    const snapshot_head *head = &hud->scene->head;
    const standing *first = hud->scene->own ? &head->own.standing : &head->standings[0];
    draw_rival(hud, -1, first);
    draw_rival(hud, 1, &head->standings[head->standings[0].id == first->id]);
}

static void draw_boss(const pen *ink, const match_state *match) {
    rect bar = rect_around((point){ink->size.x / 2, TOP + HEIGHT + 32}, 400, 11);
    pen_ribbon(ink, rect_around((point){ink->size.x / 2, bar.y - 4}, 640, 44),
               colour_faded(INK_NIGHT, 0.55F));
    pen_image(ink, "icon", "enemy", (point){bar.x + 9, bar.y - 12}, 18, INK_RED);
    pen_text(ink, (point){bar.x + 24, bar.y - 12}, bold(TEXT_SMALL, INK_WHITE, ALIGN_LEFT), "BOSS");
    pen_text(ink, (point){bar.x + bar.width, bar.y - 12}, bold(12, INK_DIM, ALIGN_RIGHT),
             "PHASE %d OF %d", match->boss_phase, BOSS_PHASES);
    pen_bar(ink, bar, cells_of(match->boss_health), INK_RED);
    for (int i = 1; i < BOSS_PHASES; i++)
        pen_fill(ink, (rect){bar.x + bar.width * (float)i / BOSS_PHASES - 1, bar.y, 2, bar.height},
                 INK_NIGHT);
}

static void draw_waves(const pen *ink, const match_state *match) {
    char caption[32], wave[32];
    SDL_snprintf(caption, sizeof caption, "BEST %s", words_number(match->high_score).text);
    draw_figure(ink, plate_at(ink, -1), match->high_score ? caption : "SCORE",
                words_number(match->scores[0]).text, INK_GOLD);
    SDL_snprintf(caption, sizeof caption, "%d %s", match->enemies,
                 match->enemies == 1 ? "ENEMY" : "ENEMIES");
    SDL_snprintf(wave, sizeof wave, "Wave %d", int_max(match->wave, 1));
    draw_figure(ink, plate_at(ink, 0), match->enemies ? caption : "ALL CLEAR", wave, INK_WHITE);
    draw_figure(ink, plate_at(ink, 1), "RESERVES", words_number(match->reserves).text,
                match->reserves ? INK_CYAN : INK_RED);
    if (match->boss_phase)
        draw_boss(ink, match);
}

void banner_draw(const hud_frame *hud) {
    const mode_info *mode = hud->scene->mode;
    if (mode->counters & COUNTER_CLOCK)
        draw_clock(hud);
    if (mode->counters & COUNTER_WAVES)
        draw_waves(hud->ink, &hud->scene->head.match);
    if (mode->counters & COUNTER_LEADERS)
        draw_rivals(hud);
    for (int i = 0; i < mode->teams && (mode->counters & COUNTER_TEAMS); i++)
        draw_team(hud, (team)(TEAM_A + i));
}
