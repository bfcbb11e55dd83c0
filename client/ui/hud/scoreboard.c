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
    team team; /* TEAM_NONE lists everyone. */
    int count;
    const standing *rows[STANDINGS_MAX];
    int ranks[STANDINGS_MAX];
} table;

/* A player who is not among the leaders takes the last line. */
static table table_of(const snapshot_head *head, team team) {
    table made = {.team = team};
    const standing *own = &head->own.standing;
    bool own_missing = own->id && (team == TEAM_NONE || own->team == (int32_t)team);
    for (int i = 0, rank = 1; i < STANDINGS_MAX; i++) {
        const standing *row = &head->standings[i];
        rank = i > 0 && row->score == row[-1].score ? rank : i + 1;
        if (!row->id || (team != TEAM_NONE && row->team != (int32_t)team))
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

static void draw_row(const hud_context *hud, rect line, const standing *row, int rank) {
    const gui_context *gui = hud->gui;
    float y = rect_centre(line).y, right = line.x + line.width;
    float size = line.height < 26 ? TEXT_SMALL : TEXT_BODY;
    bool own = row->id == hud->subject;
    if (own) {
        gui_fill(gui, line, colour_faded(GUI_GOLD, 0.16F));
        gui_fill(gui, (rect){line.x, line.y, 3, line.height}, GUI_GOLD);
    }
    if (rank == 1 && row->score > 0)
        gui_image(gui, "icon", "crown", (point){line.x + 22, y}, size + 2, GUI_GOLD);
    else
        gui_text(gui, (point){line.x + 22, y}, bold(size, GUI_DIM, ALIGN_CENTRE), "%d", rank);
    gui_robot(gui, "idle_down", (point){line.x + 56, y + line.height * 0.14F}, line.height * 0.8F,
              palette_character(hud->scene, row->id, row->team));
    float x = line.x + 78;
    x += gui_text_within(gui, (point){x, y}, bold(size, own ? GUI_GOLD : GUI_WHITE, ALIGN_LEFT),
                         line.width - 270, hud_name(hud, row->id));
    if (row->status & STATUS_BOT)
        gui_image(gui, "icon", "bot", (point){x + 15, y}, 14, GUI_FAINT);
    gui_text(gui, (point){right - 92, y}, bold(size, GUI_WHITE, ALIGN_RIGHT), "%s",
             ui_text_number(row->score).text);
    gui_text(gui, (point){right - 16, y}, plain(size, GUI_DIM, ALIGN_RIGHT), "%d", row->deaths);
}

static void draw_header(const hud_context *hud, rect plate, team team) {
    const gui_context *gui = hud->gui;
    const match_state *match = &hud->scene->head.match;
    float y = plate.y + 24, right = plate.x + plate.width - 10;
    colour tint = team == TEAM_NONE ? GUI_CYAN : hud_colour(hud, 0, (int32_t)team);
    if (team == TEAM_NONE) {
        gui_text(gui, (point){plate.x + 24, y}, bold(TEXT_SMALL, tint, ALIGN_LEFT), "%d %s",
                 match->players, match->players == 1 ? "PLAYER" : "PLAYERS");
    } else {
        gui_marker(gui, ui_text_team_shape((int32_t)team), (point){plate.x + 32, y}, 24, 0, tint);
        gui_text(gui, (point){plate.x + 52, y}, bold(TEXT_LARGE, tint, ALIGN_LEFT), "%s  %d",
                 ui_text_upper_case(ui_text_team_name((int32_t)team)).text,
                 match->scores[team - TEAM_A]);
    }
    gui_text(gui, (point){right - 92, y}, bold(12, GUI_DIM, ALIGN_RIGHT), "SCORE");
    gui_text(gui, (point){right - 16, y}, bold(12, GUI_DIM, ALIGN_RIGHT), "DEATHS");
    gui_fill(gui, (rect){plate.x + 10, plate.y + HEADER - 4, plate.width - 20, 1},
             colour_faded(tint, 0.5F));
}

static void draw_table(const hud_context *hud, rect plate, const table *listed, float row_height) {
    gui_panel(hud->gui, "plate", plate, GUI_WHITE);
    draw_header(hud, plate, listed->team);
    for (int i = 0; i < listed->count; i++) {
        rect line = {plate.x + 10, plate.y + HEADER + (float)i * row_height, plate.width - 20,
                     row_height};
        if (i % 2)
            gui_fill(hud->gui, line, colour_faded(GUI_WHITE, 0.03F));
        draw_row(hud, line, listed->rows[i], listed->ranks[i]);
    }
}

static void draw_podium(const hud_context *hud, float ground) {
    static const struct {
        float x, height;
        const char *pose;
    } steps[] = {{0, 46, "idle_down"}, {-104, 36, "idle_down_right"}, {104, 28, "idle_down_left"}};
    const gui_context *gui = hud->gui;
    for (int i = 0; i < COUNT_OF(steps) && hud->scene->head.standings[i].id; i++) {
        const standing *standing = &hud->scene->head.standings[i];
        rect step = {gui->size.x / 2 + steps[i].x - 50, ground - steps[i].height, 100,
                     steps[i].height};
        point top = {rect_centre(step).x, step.y};
        gui_panel(gui, "fill", step, i == 0 ? GUI_GOLD : GUI_DIM);
        gui_text_within(gui, (point){top.x, ground - 12},
                        (text_style){TEXT_SMALL, GUI_NIGHT, ALIGN_CENTRE, .bold = true},
                        step.width - 12, hud_name(hud, standing->id));
        gui_robot(gui, steps[i].pose, (point){top.x, top.y - 26}, 60,
                  palette_character(hud->scene, standing->id, standing->team));
    }
}

static float draw_board(const hud_context *hud, const char *title, colour tint, const char *detail,
                        const char *footnote) {
    const gui_context *gui = hud->gui;
    bool teams = mode_has_rival_teams(hud->scene->mode);
    table first = table_of(&hud->scene->head, teams ? TEAM_A : TEAM_NONE);
    table second = table_of(&hud->scene->head, TEAM_B);
    float rows = (float)int_max(int_max(first.count, teams ? second.count : 0), 1);
    float row_height = fminf(34, (gui->size.y - HEADLINE - HEADER - FOOT - FOOTNOTE - 16) / rows);
    float height = HEADER + rows * row_height + FOOT, middle = gui->size.x / 2;
    float spare = gui->size.y - height - HEADLINE - FOOTNOTE;
    bool has_podium = hud->scene->head.match.phase == PHASE_RESULTS && spare > PODIUM + 16;
    float top = (spare + (has_podium ? PODIUM : 0)) / 2 + HEADLINE;

    gui_dim_screen(gui, 0.7F);
    if (has_podium)
        draw_podium(hud, top - HEADLINE + 2);
    gui_headline(gui, top - HEADLINE / 2.0F - 6, title, tint, detail);
    if (teams) {
        draw_table(hud, (rect){middle - TEAM_WIDTH - 6, top, TEAM_WIDTH, height}, &first,
                   row_height);
        draw_table(hud, (rect){middle + 6, top, TEAM_WIDTH, height}, &second, row_height);
    } else {
        draw_table(hud, (rect){middle - SINGLE_WIDTH / 2.0F, top, SINGLE_WIDTH, height}, &first,
                   row_height);
    }
    gui_text(gui, (point){middle, top + height + 22}, plain(TEXT_BODY, GUI_DIM, ALIGN_CENTRE), "%s",
             footnote);
    return top + height;
}

float scoreboard_draw(const hud_context *hud) {
    const scene *scene = hud->scene;
    char footnote[96] = "";
    if (scene->head.match.seconds_left)
        SDL_snprintf(footnote, sizeof footnote, "%s left",
                     ui_text_clock(scene->head.match.seconds_left).text);
    return draw_board(hud, ui_text_upper_case(scene->mode->title).text, GUI_WHITE,
                      scene->terrain->map.title, footnote);
}

typedef struct verdict {
    char title[64], detail[128];
    colour tint;
} verdict;

static void describe_waves(verdict *verdict, const match_state *match) {
    bool record = match->scores[0] > 0 && match->scores[0] == match->high_score;
    SDL_snprintf(verdict->detail, sizeof verdict->detail, "%s wave %d  ·  Score %s  ·  %s %s",
                 match->outcome.kind == OUTCOME_LOST ? "Overrun in" : "Held out to", match->wave,
                 ui_text_number(match->scores[0]).text, record ? "A new high" : "High score",
                 record ? "score!" : ui_text_number(match->high_score).text);
}

static verdict verdict_of(const hud_context *hud) {
    const snapshot_head *head = &hud->scene->head;
    const outcome *outcome = &head->match.outcome;
    const standing *own = &head->own.standing;
    verdict said = {"ROUND OVER", .tint = GUI_WHITE};
    if (outcome->kind == OUTCOME_DRAW)
        said = (verdict){"DRAW", "Nothing between them", GUI_WHITE};
    else if (outcome_is_win_for(outcome, own))
        said = (verdict){"VICTORY", .tint = GUI_GOLD};
    else if (outcome->kind == OUTCOME_LOST || (own->id && outcome->team))
        said = (verdict){"DEFEAT", .tint = GUI_RED};
    else if (own->id && outcome->player)
        SDL_snprintf(said.title, sizeof said.title, "%s PLACE",
                     ui_text_upper_case(ui_text_ordinal(head->own.rank).text).text);
    if (hud->scene->mode->counters & COUNTER_WAVES)
        describe_waves(&said, &head->match);
    else if (outcome->kind == OUTCOME_WON)
        SDL_snprintf(said.detail, sizeof said.detail, "%s%s wins", outcome->player ? "" : "Team ",
                     outcome->player ? hud_name(hud, outcome->player)
                                     : ui_text_team_name(outcome->team));
    return said;
}

float scoreboard_draw_results(const hud_context *hud) {
    const match_state *match = &hud->scene->head.match;
    verdict verdict = verdict_of(hud);
    char footnote[64];
    SDL_snprintf(footnote, sizeof footnote, "Next round in %d", match->seconds_left);
    return draw_board(hud, verdict.title, verdict.tint, verdict.detail, footnote);
}
