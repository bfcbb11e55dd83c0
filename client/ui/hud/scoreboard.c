#include "client/ui/hud/scoreboard.h"

enum {
    HEADER = 44,
    FOOT = 12,
    HEADLINE = 116,
    PODIUM = 124,
    FOOTNOTE = 100, /* The chat shows beside the footnote. */
    SINGLE_WIDTH = 560,
    TEAM_WIDTH = 460,
    RANKING_WIDTH = 300,
    TABLE_GAP = 12
};
enum { PHONE_ROW_LEAST = 19, PHONE_ROW_MOST = 30, PHONE_RANKING_WIDTH = 240 };

typedef struct table {
    team team; /* TEAM_NONE lists everyone. */
    int count;
    const standing *rows[STANDINGS_MAX];
    int ranks[STANDINGS_MAX];
} table;

/* With one life the order is that of going out, which the standings do not hold. */
static bool are_level(const mode_info *mode, const standing *a, const standing *b) {
    return a->score == b->score && (!mode->one_life || !((a->status | b->status) & STATUS_DEAD) ||
                                    (team_is_squad(a->team) && a->team == b->team));
}

/* A player who is not among the leaders takes the last line. */
static table table_of(const scene *scene, team team, int most) {
    const snapshot_head *head = &scene->head;
    table made = {.team = team};
    const standing *own = &head->own.standing;
    bool own_missing = own->id && (team == TEAM_NONE || own->team == (int32_t)team);
    for (int i = 0, rank = 1; i < STANDINGS_MAX && made.count < most; i++) {
        const standing *row = &head->standings[i];
        rank = i > 0 && are_level(scene->mode, row, &row[-1]) ? rank : i + 1;
        if (!row->id || (team != TEAM_NONE && row->team != (int32_t)team))
            continue;
        own_missing &= row->id != own->id;
        made.rows[made.count] = row;
        made.ranks[made.count++] =
            row->id == own->id && scene->mode->one_life ? head->own.rank : rank;
    }
    if (own_missing) {
        made.count = int_min(made.count + 1, most);
        made.rows[made.count - 1] = own;
        made.ranks[made.count - 1] = head->own.rank;
    }
    return made;
}

static void draw_highlight(const gui_context *gui, rect line) {
    gui_fill(gui, line, colour_faded(GUI_GOLD, 0.16F));
    gui_fill(gui, (rect){line.x, line.y, 3, line.height}, GUI_GOLD);
}

static float text_size_for(rect line) {
    return line.height < 26 ? TEXT_SMALL : TEXT_BODY;
}

/* During play a crown marks whoever leads. In the results it marks only a winner. */
static void draw_rank(const hud_context *hud, rect line, int rank, bool leads, bool won) {
    point at = {line.x + 22, rect_centre(line).y};
    float size = text_size_for(line);
    if (hud->scene->head.match.phase == PHASE_RESULTS ? won : leads)
        gui_image(hud->gui, "icon", "crown", at, size + 2, GUI_GOLD);
    else
        gui_text(hud->gui, at, bold(size, GUI_DIM, ALIGN_CENTRE), "%d", rank);
}

/* Returns a table's row, after shading every other one. */
static rect draw_stripe(const gui_context *gui, rect plate, int row, float height) {
    rect line = {plate.x + 10, plate.y + HEADER + (float)row * height, plate.width - 20, height};
    if (row % 2)
        gui_fill(gui, line, colour_faded(GUI_WHITE, 0.03F));
    return line;
}

static void draw_header_rule(const gui_context *gui, rect plate, colour tint) {
    gui_fill(gui, (rect){plate.x + 10, plate.y + HEADER - 4, plate.width - 20, 1},
             colour_faded(tint, 0.5F));
}

enum { COLUMN_DEATHS, COLUMN_ASSISTS, COLUMN_SCORE };

/* Returns how far from the right of a row a column ends. */
static float column_inset(const gui_context *gui, int column) {
    return gui_is_phone(gui) ? 10 + 34 * (float)column : 16 + 68 * (float)column;
}

static void draw_row(const hud_context *hud, rect line, const standing *row, int rank,
                     bool shows_team) {
    const gui_context *gui = hud->gui;
    float y = rect_centre(line).y, right = line.x + line.width;
    float size = text_size_for(line);
    bool own = row->id == hud->subject;
    const outcome *outcome = &hud->scene->head.match.outcome;
    if (own)
        draw_highlight(gui, line);
    draw_rank(hud, line, rank, rank == 1 && row->score > 0,
              outcome_is_win_for(outcome, row) &&
                  (outcome->player || rank == 1 || team_is_squad(row->team)));
    gui_dressed_robot(gui, row->chassis, "idle_down", (point){line.x + 56, y + line.height * 0.14F},
                      line.height * 0.8F, outfit_of(hud->scene, row->id, row->team));
    float x = line.x + 78;
    if (shows_team) {
        gui_marker(gui, palette_team_shape(row->team), (point){x + 8, y}, size, 0,
                   hud_colour(hud, row->id, row->team));
        x += 24;
    }
    float names_end = right - column_inset(gui, COLUMN_SCORE) - 48;
    if (names_end - x > 220) {
        bool has_squad = team_is_squad(row->team);
        names_end -= 66;
        gui_text(gui, (point){names_end, y},
                 plain(13, has_squad ? hud_colour(hud, row->id, row->team) : GUI_DIM, ALIGN_LEFT),
                 "%s",
                 (has_squad ? ui_text_squad(row->team)
                            : ui_text_capitalised(chassis_names[row->chassis]))
                     .text);
    }
    bool is_out = hud->scene->mode->one_life && row->status & STATUS_DEAD;
    x += gui_text_within(gui, (point){x, y},
                         bold(size,
                              own      ? GUI_GOLD
                              : is_out ? GUI_DIM
                                       : GUI_WHITE,
                              ALIGN_LEFT),
                         names_end - x - (row->status & STATUS_BOT ? 24.0F : 4.0F),
                         hud_name(hud, row->id));
    if (row->status & STATUS_BOT)
        gui_image(gui, "icon", "bot", (point){x + 15, y}, 14, GUI_FAINT);
    gui_text(gui, (point){right - column_inset(gui, COLUMN_SCORE), y},
             bold(size, GUI_WHITE, ALIGN_RIGHT), "%s", ui_text_number(row->score).text);
    gui_text(gui, (point){right - column_inset(gui, COLUMN_ASSISTS), y},
             plain(size, GUI_DIM, ALIGN_RIGHT), "%d", row->assists);
    gui_text(gui, (point){right - column_inset(gui, COLUMN_DEATHS), y},
             plain(size, GUI_DIM, ALIGN_RIGHT), "%d", row->deaths);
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
        gui_marker(gui, palette_team_shape((int32_t)team), (point){plate.x + 32, y}, 24, 0, tint);
        bool is_scored = hud->scene->mode->counters & COUNTER_TEAMS;
        gui_text(gui, (point){plate.x + 52, y},
                 bold(gui_is_phone(gui) ? TEXT_BODY : TEXT_LARGE, tint, ALIGN_LEFT), "%s  %s",
                 ui_text_upper_case(mode_team_title(hud->scene->mode, (int32_t)team)).text,
                 is_scored ? ui_text_number(match->scores[team - TEAM_A]).text : "");
    }
    static const char *const titles[] = {"DEATHS", "ASSISTS", "SCORE"}, *const icons[] = {"skull",
                                                                                          "assist"};
    for (int column = COLUMN_DEATHS; column <= COLUMN_SCORE; column++) {
        point at = {right - column_inset(gui, column), y};
        if (gui_is_phone(gui) && column != COLUMN_SCORE)
            gui_image(gui, "icon", icons[column], (point){at.x - 6, y}, 16, GUI_DIM);
        else
            gui_text(gui, at, bold(12, GUI_DIM, ALIGN_RIGHT), "%s", titles[column]);
    }
    draw_header_rule(gui, plate, tint);
}

static void draw_table(const hud_context *hud, rect plate, const table *listed, float row_height) {
    gui_panel(hud->gui, "plate", plate, GUI_WHITE);
    draw_header(hud, plate, listed->team);
    bool shows_teams = listed->team == TEAM_NONE && mode_has_rival_teams(hud->scene->mode);
    for (int i = 0; i < listed->count; i++)
        draw_row(hud, draw_stripe(hud->gui, plate, i, row_height), listed->rows[i],
                 listed->ranks[i], shows_teams);
}

/* Lists the teams by score. Those that are level share a rank. */
static void draw_team_ranking(const hud_context *hud, rect plate, float row_height) {
    const gui_context *gui = hud->gui;
    const snapshot_head *head = &hud->scene->head;
    const int32_t *scores = head->match.scores;
    int teams = hud->scene->mode->teams;
    float right = plate.x + plate.width - 26;
    gui_panel(gui, "plate", plate, GUI_WHITE);
    gui_text(gui, (point){plate.x + 24, plate.y + 24}, bold(TEXT_SMALL, GUI_CYAN, ALIGN_LEFT),
             "%d TEAMS", teams);
    gui_text(gui, (point){right, plate.y + 24}, bold(12, GUI_DIM, ALIGN_RIGHT), "SCORE");
    draw_header_rule(gui, plate, GUI_CYAN);
    for (int i = 0; i < teams; i++) {
        int ahead = 0, level_and_earlier = 0;
        for (int other = 0; other < teams; other++) {
            ahead += scores[other] > scores[i];
            level_and_earlier += scores[other] == scores[i] && other < i;
        }
        int32_t team = TEAM_A + i;
        rect line = draw_stripe(gui, plate, ahead + level_and_earlier, row_height);
        float y = rect_centre(line).y, size = text_size_for(line);
        colour tint = hud_colour(hud, 0, team);
        if (head->own.standing.team == team)
            draw_highlight(gui, line);
        draw_rank(hud, line, ahead + 1, ahead == 0 && scores[i] > 0,
                  head->match.outcome.kind == OUTCOME_WON && head->match.outcome.team == team);
        gui_marker(gui, palette_team_shape(team), (point){line.x + 56, y}, size + 3, 0, tint);
        gui_text(gui, (point){line.x + 78, y}, bold(size, tint, ALIGN_LEFT), "%s",
                 mode_team_title(hud->scene->mode, team));
        gui_text(gui, (point){right, y}, bold(size, GUI_WHITE, ALIGN_RIGHT), "%s",
                 ui_text_number(scores[i]).text);
    }
}

static void draw_podium(const hud_context *hud, const standing podium[], int count, float ground) {
    static const struct {
        float x, height;
        const char *pose;
    } steps[PODIUM_PLACES] = {
        {0, 46, "idle_down"}, {-104, 36, "idle_down_right"}, {104, 28, "idle_down_left"}};
    const gui_context *gui = hud->gui;
    for (int i = 0; i < count; i++) {
        const standing *standing = &podium[i];
        rect step = {gui->size.x / 2 + steps[i].x - 50, ground - steps[i].height, 100,
                     steps[i].height};
        point top = {rect_centre(step).x, step.y};
        gui_panel(gui, "fill", step, i == 0 ? GUI_GOLD : GUI_DIM);
        gui_text_within(gui, (point){top.x, ground - 12},
                        (text_style){TEXT_SMALL, GUI_NIGHT, ALIGN_CENTRE, .bold = true},
                        step.width - 12, hud_name(hud, standing->id));
        gui_dressed_robot(gui, standing->chassis, steps[i].pose, (point){top.x, top.y - 26}, 60,
                          outfit_of(hud->scene, standing->id, standing->team));
    }
}

static int ranked_teams_of(const mode_info *mode) {
    return mode->teams > 2 && mode->counters & COUNTER_TEAMS ? mode->teams : 0;
}

static float plate_height(int rows, float row_height) {
    return HEADER + (float)rows * row_height + FOOT;
}

static float row_height_within(rect room, int rows) {
    return fminf((room.height - HEADER - FOOT) / (float)int_max(rows, 1), PHONE_ROW_MOST);
}

/* Lists as many players as fit, and returns the table's height. */
static float draw_table_within(const hud_context *hud, rect room, team team) {
    int most = int_clamp((int)((room.height - HEADER - FOOT) / PHONE_ROW_LEAST), 1, STANDINGS_MAX);
    table listed = table_of(hud->scene, team, most);
    int rows = listed.count;
    /* Two teams that are side by side keep their rows level. */
    if (team != TEAM_NONE && !is_portrait(hud->gui->size))
        rows = int_max(rows, table_of(hud->scene, team == TEAM_A ? TEAM_B : TEAM_A, most).count);
    float row_height = row_height_within(room, rows);
    room.height = plate_height(rows, row_height);
    draw_table(hud, room, &listed, row_height);
    return room.height;
}

/* Two tables are side by side, or on an upright phone one above the other. */
static void draw_phone_tables(const hud_context *hud, rect room) {
    const mode_info *mode = hud->scene->mode;
    int ranked = ranked_teams_of(mode);
    bool upright = is_portrait(hud->gui->size);
    if (mode->teams != 2 && !ranked) {
        draw_table_within(
            hud, rect_around(rect_centre(room), fminf(room.width, SINGLE_WIDTH), room.height),
            TEAM_NONE);
        return;
    }
    rect first = room;
    if (upright)
        first.height = (room.height - TOUCH_MARGIN) / 2;
    else
        first.width = ranked ? PHONE_RANKING_WIDTH : (room.width - TOUCH_MARGIN) / 2;
    if (ranked) {
        float row_height = row_height_within(first, ranked);
        first.height = plate_height(ranked, row_height);
        draw_team_ranking(hud, first, row_height);
    } else {
        first.height = draw_table_within(hud, first, TEAM_A);
    }
    point used =
        upright ? (point){0, first.height + TOUCH_MARGIN} : (point){first.width + TOUCH_MARGIN, 0};
    draw_table_within(
        hud, (rect){room.x + used.x, room.y + used.y, room.width - used.x, room.height - used.y},
        ranked ? TEAM_NONE : TEAM_B);
}

/* It is beside the footnote, or on an upright screen above it. */
rect scoreboard_chat_room(const gui_context *gui) {
    float top = gui->size.y - 5 - CHAT_LINE;
    return is_portrait(gui->size) ? (rect){TOUCH_MARGIN, top - 2 * CHAT_LINE,
                                           gui->size.x - 2 * TOUCH_MARGIN, 2 * CHAT_LINE}
                                  : (rect){TOUCH_MARGIN, top, gui->size.x - 190, CHAT_LINE};
}

static float draw_phone_board(const hud_context *hud, const char *title, colour tint,
                              const char *detail, const char *footnote) {
    const gui_context *gui = hud->gui;
    bool upright = is_portrait(gui->size);
    point middle = {gui->size.x / 2, upright ? 74 : 17};
    float width = gui->size.x - (upright ? 16.0F : 290.0F), top = middle.y + 37,
          bottom = scoreboard_chat_room(gui).y - 3;
    gui_dim_screen(gui, 0.8F);
    gui_text_within(gui, middle, bold(TEXT_LARGE, tint, ALIGN_CENTRE), width, title);
    gui_text_within(gui, (point){middle.x, middle.y + 22}, plain(13, GUI_WHITE, ALIGN_CENTRE),
                    width, detail);
    draw_phone_tables(hud, (rect){TOUCH_MARGIN, top, gui->size.x - 2 * TOUCH_MARGIN, bottom - top});
    gui_text(gui, (point){gui->size.x - 12, gui->size.y - 16}, plain(13, GUI_DIM, ALIGN_RIGHT),
             "%s", footnote);
    return bottom;
}

/* Two teams each have a table of their players. More teams share one, beside a ranking of the
 * teams, because the server sends too few standings to fill a table for each. */
static float draw_board(const hud_context *hud, const char *title, colour tint, const char *detail,
                        const char *footnote) {
    const gui_context *gui = hud->gui;
    const snapshot_head *head = &hud->scene->head;
    const mode_info *mode = hud->scene->mode;
    if (gui_is_phone(gui))
        return draw_phone_board(hud, title, tint, detail, footnote);
    bool two_teams = mode->teams == 2;
    int ranked_teams = ranked_teams_of(mode);
    table first = table_of(hud->scene, two_teams ? TEAM_A : TEAM_NONE, STANDINGS_MAX),
          second = table_of(hud->scene, TEAM_B, STANDINGS_MAX);
    float rows = (float)int_max(int_max(first.count, two_teams ? second.count : ranked_teams), 1);
    float row_height = fminf(34, (gui->size.y - HEADLINE - HEADER - FOOT - FOOTNOTE - 16) / rows);
    float height = HEADER + rows * row_height + FOOT, middle = gui->size.x / 2;
    float spare = gui->size.y - height - HEADLINE - FOOTNOTE;
    standing podium[PODIUM_PLACES];
    int placed = head->match.phase == PHASE_RESULTS ? verdict_podium(head, podium) : 0;
    bool has_podium = placed > 0 && spare > PODIUM + 16;
    float top = (spare + (has_podium ? PODIUM : 0)) / 2 + HEADLINE;

    gui_dim_screen(gui, 0.7F);
    if (has_podium)
        draw_podium(hud, podium, placed, top - HEADLINE + 2);
    gui_headline(gui, top - HEADLINE / 2.0F - 6, title, tint, detail);
    if (two_teams) {
        draw_table(hud, (rect){middle - TEAM_WIDTH - TABLE_GAP / 2.0F, top, TEAM_WIDTH, height},
                   &first, row_height);
        draw_table(hud, (rect){middle + TABLE_GAP / 2.0F, top, TEAM_WIDTH, height}, &second,
                   row_height);
    } else if (ranked_teams) {
        float left = middle - (RANKING_WIDTH + TABLE_GAP + SINGLE_WIDTH) / 2.0F;
        float ranking_height = HEADER + (float)ranked_teams * row_height + FOOT;
        draw_team_ranking(hud, (rect){left, top, RANKING_WIDTH, ranking_height}, row_height);
        draw_table(hud, (rect){left + RANKING_WIDTH + TABLE_GAP, top, SINGLE_WIDTH, height}, &first,
                   row_height);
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
    long_text detail;
    SDL_snprintf(detail.text, sizeof detail.text, "%s",
                 scene->pieces.count > 0 && *scene->mode->goal ? scene->mode->goal
                                                               : scene->terrain->map.title);
    char footnote[96] = "";
    if (scene->head.match.seconds_left)
        SDL_snprintf(footnote, sizeof footnote, "%s left",
                     ui_text_clock(scene->head.match.seconds_left).text);
    return draw_board(hud, ui_text_upper_case(ui_text_mode_title(scene->mode)).text, GUI_WHITE,
                      detail.text, footnote);
}

float scoreboard_draw_results(const hud_context *hud, placing earned) {
    const colour tints[] = {
        [VERDICT_NEUTRAL] = GUI_WHITE, [VERDICT_VICTORY] = GUI_GOLD, [VERDICT_DEFEAT] = GUI_RED};
    const snapshot_head *head = &hud->scene->head;
    verdict_text text = verdict_describe(hud->scene, earned);
    char footnote[64];
    SDL_snprintf(footnote, sizeof footnote, "%s in %d",
                 hud->scene->last_round  ? "The server stops"
                 : hud->scene->sidelined ? "You play again"
                                         : "Next round",
                 head->match.seconds_left);
    return draw_board(hud, text.title, tints[verdict_of(head)], text.detail, footnote);
}
