#include "client/ui/hud/scoreboard.h"

enum {
    HEADER = 44,
    FOOT = 12,
    HEADLINE = 116,
    PODIUM = 124,
    FOOTNOTE = 100, /* The chat is beside it. */
    SINGLE_WIDTH = 560,
    TEAM_WIDTH = 420
};

typedef struct table {
    team side; /* TEAM_NONE lists everyone. */
    int count;
    const standing *rows[STANDINGS_MAX];
    int ranks[STANDINGS_MAX];
} table;

/* A player who is not among the leaders takes the last line. */
static table table_of(const snapshot_head *head, team side) {
    table made = {.side = side};
    const standing *own = &head->own.standing;
    bool own_missing = own->id && (side == TEAM_NONE || own->team == (int32_t)side);
    for (int i = 0, rank = 1; i < STANDINGS_MAX; i++) {
        const standing *row = &head->standings[i];
        rank = i > 0 && row->score == row[-1].score ? rank : i + 1;
        if (!row->id || (side != TEAM_NONE && row->team != (int32_t)side))
            continue;
        own_missing &= row->id != own->id;
        made.rows[made.count] = row;
        made.ranks[made.count++] = rank;
    }
    if (own_missing) {
        made.count = int_min(made.count + 1, STANDINGS_MAX);
        made.rows[made.count - 1] = own;
        made.ranks[made.count - 1] = head->own.rank;
    }
    return made;
}

static void draw_row(const hud_frame *hud, rect line, const standing *row, int rank) {
    const pen *ink = hud->ink;
    float y = rect_centre(line).y, right = line.x + line.width;
    float size = line.height < 26 ? TEXT_SMALL : TEXT_BODY;
    bool own = row->id == hud->subject;
    if (own) {
        pen_fill(ink, line, colour_faded(INK_GOLD, 0.16F));
        pen_fill(ink, (rect){line.x, line.y, 3, line.height}, INK_GOLD);
    }
    if (rank == 1 && row->score > 0)
        pen_image(ink, "icon", "crown", (point){line.x + 22, y}, size + 2, INK_GOLD);
    else
        pen_text(ink, (point){line.x + 22, y}, bold(size, INK_DIM, ALIGN_CENTRE), "%d", rank);
    pen_robot(ink, "idle_down", (point){line.x + 56, y + line.height * 0.14F}, line.height * 0.8F,
              stage_paint(hud->scene, row->id, row->team));
    float x = line.x + 78;
    x += pen_text_within(ink, (point){x, y}, bold(size, own ? INK_GOLD : INK_WHITE, ALIGN_LEFT),
                         line.width - 270, hud_name(hud, row->id));
    if (row->status & STATUS_BOT)
        pen_image(ink, "icon", "bot", (point){x + 15, y}, 14, INK_FAINT);
    pen_text(ink, (point){right - 92, y}, bold(size, INK_WHITE, ALIGN_RIGHT), "%s",
             words_number(row->score).text);
    pen_text(ink, (point){right - 16, y}, plain(size, INK_DIM, ALIGN_RIGHT), "%d", row->deaths);
}

static void draw_header(const hud_frame *hud, rect plate, team side) {
    const pen *ink = hud->ink;
    const match_state *match = &hud->scene->head.match;
    float y = plate.y + 24, right = plate.x + plate.width - 10;
    colour tint = side == TEAM_NONE ? INK_CYAN : hud_paint(hud, 0, (int32_t)side);
    if (side == TEAM_NONE) {
        pen_text(ink, (point){plate.x + 24, y}, bold(TEXT_SMALL, tint, ALIGN_LEFT), "%d %s",
                 match->players, match->players == 1 ? "PLAYER" : "PLAYERS");
    } else {
        pen_marker(ink, words_team_shape((int32_t)side), (point){plate.x + 32, y}, 24, 0, tint);
        pen_text(ink, (point){plate.x + 52, y}, bold(TEXT_LARGE, tint, ALIGN_LEFT), "%s  %d",
                 words_in_capitals(words_team_name((int32_t)side)).text,
                 match->scores[side - TEAM_A]);
    }
    pen_text(ink, (point){right - 92, y}, bold(12, INK_DIM, ALIGN_RIGHT), "SCORE");
    pen_text(ink, (point){right - 16, y}, bold(12, INK_DIM, ALIGN_RIGHT), "DEATHS");
    pen_fill(ink, (rect){plate.x + 10, plate.y + HEADER - 4, plate.width - 20, 1},
             colour_faded(tint, 0.5F));
}

static void draw_table(const hud_frame *hud, rect plate, const table *listed, float row_height) {
    pen_panel(hud->ink, "plate", plate, INK_WHITE);
    draw_header(hud, plate, listed->side);
    for (int i = 0; i < listed->count; i++) {
        rect line = {plate.x + 10, plate.y + HEADER + (float)i * row_height, plate.width - 20,
                     row_height};
        if (i % 2)
            pen_fill(hud->ink, line, colour_faded(INK_WHITE, 0.03F));
        draw_row(hud, line, listed->rows[i], listed->ranks[i]);
    }
}

static void draw_podium(const hud_frame *hud, float ground) {
    static const struct {
        float x, height;
        const char *pose;
    } steps[] = {{0, 46, "idle_down"}, {-104, 36, "idle_down_right"}, {104, 28, "idle_down_left"}};
    const pen *ink = hud->ink;
    for (int i = 0; i < COUNT_OF(steps) && hud->scene->head.standings[i].id; i++) {
        const standing *who = &hud->scene->head.standings[i];
        rect step = {ink->size.x / 2 + steps[i].x - 50, ground - steps[i].height, 100,
                     steps[i].height};
        point top = {rect_centre(step).x, step.y};
        pen_panel(ink, "fill", step, i == 0 ? INK_GOLD : INK_DIM);
        pen_text_within(ink, (point){top.x, ground - 12},
                        (text_style){TEXT_SMALL, INK_NIGHT, ALIGN_CENTRE, .bold = true},
                        step.width - 12, hud_name(hud, who->id));
        pen_robot(ink, steps[i].pose, (point){top.x, top.y - 26}, 60,
                  stage_paint(hud->scene, who->id, who->team));
    }
}

static float draw_board(const hud_frame *hud, const char *title, colour tint, const char *detail,
                        const char *footnote) {
    const pen *ink = hud->ink;
    bool teams = mode_has_rival_teams(hud->scene->mode);
    table first = table_of(&hud->scene->head, teams ? TEAM_A : TEAM_NONE);
    table second = table_of(&hud->scene->head, TEAM_B);
    float rows = (float)int_max(int_max(first.count, teams ? second.count : 0), 1);
    float row_height = fminf(34, (ink->size.y - HEADLINE - HEADER - FOOT - FOOTNOTE - 16) / rows);
    float height = HEADER + rows * row_height + FOOT, middle = ink->size.x / 2;
    float spare = ink->size.y - height - HEADLINE - FOOTNOTE;
    bool has_podium = hud->scene->head.match.phase == PHASE_RESULTS && spare > PODIUM + 16;
    float top = (spare + (has_podium ? PODIUM : 0)) / 2 + HEADLINE;

    pen_veil(ink, 0.7F);
    if (has_podium)
        draw_podium(hud, top - HEADLINE + 2);
    pen_headline(ink, top - HEADLINE / 2.0F - 6, title, tint, detail);
    if (teams) {
        draw_table(hud, (rect){middle - TEAM_WIDTH - 6, top, TEAM_WIDTH, height}, &first,
                   row_height);
        draw_table(hud, (rect){middle + 6, top, TEAM_WIDTH, height}, &second, row_height);
    } else {
        draw_table(hud, (rect){middle - SINGLE_WIDTH / 2.0F, top, SINGLE_WIDTH, height}, &first,
                   row_height);
    }
    pen_text(ink, (point){middle, top + height + 22}, plain(TEXT_BODY, INK_DIM, ALIGN_CENTRE), "%s",
             footnote);
    return top + height;
}

float scoreboard_draw(const hud_frame *hud) {
    const scene *scene = hud->scene;
    char footnote[96] = "";
    if (scene->head.match.seconds_left)
        SDL_snprintf(footnote, sizeof footnote, "%s left",
                     words_clock(scene->head.match.seconds_left).text);
    return draw_board(hud, words_in_capitals(scene->mode->title).text, INK_WHITE,
                      scene->terrain->map.title, footnote);
}

typedef struct verdict {
    char title[64], detail[128];
    colour tint;
} verdict;

static void describe_waves(verdict *said, const match_state *match) {
    bool record = match->scores[0] > 0 && match->scores[0] == match->high_score;
    SDL_snprintf(said->detail, sizeof said->detail, "%s wave %d  ·  Score %s  ·  %s %s",
                 match->outcome.kind == OUTCOME_LOST ? "Overrun in" : "Held out to", match->wave,
                 words_number(match->scores[0]).text, record ? "A new high" : "High score",
                 record ? "score!" : words_number(match->high_score).text);
}

static verdict verdict_of(const hud_frame *hud) {
    const snapshot_head *head = &hud->scene->head;
    const outcome *result = &head->match.outcome;
    const standing *own = &head->own.standing;
    verdict said = {"ROUND OVER", .tint = INK_WHITE};
    if (result->kind == OUTCOME_DRAW)
        said = (verdict){"DRAW", "Nothing between them", INK_WHITE};
    else if (outcome_is_win_for(result, own))
        said = (verdict){"VICTORY", .tint = INK_GOLD};
    else if (result->kind == OUTCOME_LOST || (own->id && result->team))
        said = (verdict){"DEFEAT", .tint = INK_RED};
    else if (own->id && result->player)
        SDL_snprintf(said.title, sizeof said.title, "%s PLACE",
                     words_in_capitals(words_ordinal(head->own.rank).text).text);
    if (hud->scene->mode->counters & COUNTER_WAVES)
        describe_waves(&said, &head->match);
    else if (result->kind == OUTCOME_WON)
        SDL_snprintf(said.detail, sizeof said.detail, "%s%s wins", result->player ? "" : "Team ",
                     result->player ? hud_name(hud, result->player)
                                    : words_team_name(result->team));
    return said;
}

float scoreboard_draw_results(const hud_frame *hud) {
    const match_state *match = &hud->scene->head.match;
    verdict said = verdict_of(hud);
    char footnote[64];
    SDL_snprintf(footnote, sizeof footnote, "Next round in %d", match->seconds_left);
    return draw_board(hud, said.title, said.tint, said.detail, footnote);
}
