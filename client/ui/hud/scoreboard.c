#include "client/ui/hud/scoreboard.h"

#include "client/ui/hud/callout_marks.h"
#include "client/ui/hud/module_tray.h"

enum {
    HEADER = 44,
    FOOT = 12,
    FOOTNOTE = 100, /* The chat shows beside the footnote. */
    SINGLE_WIDTH = 560,
    MODULES_WIDTH = 300, /* A table is so much wider once anyone has a module. */
    NAME_WIDTH_MIN = 150,
    WIDTH_MAX = 932
};
enum { ROW_LEAST = 19, ROW_MOST = 32, STACKED_ROW_LEAST = 24, RANKING_WIDTH = 240 };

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

static const report_row *reported(const scene *scene, entity_id id) {
    return scene->report ? report_find(scene->report, id) : NULL;
}

/* One who is sidelined has no standing of its own, but it has a row of the report. */
static const standing *own_standing(const scene *scene) {
    const report_row *row = scene->report ? reported(scene, scene->report->reader) : NULL;
    return row && !scene->own ? &row->standing : &scene->head.own.standing;
}

/* A player who is not among the leaders takes the last line. */
static table table_of(const scene *scene, team team, int most) {
    const snapshot_head *head = &scene->head;
    table made = {.team = team};
    const standing *own = own_standing(scene);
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
    for (int i = 0; i < made.count; i++)
        if (reported(scene, made.rows[i]->id))
            made.ranks[i] = reported(scene, made.rows[i]->id)->rank;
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

/* The columns are listed from the right. */
typedef enum column {
    COLUMN_SCORE,
    COLUMN_REVIVALS,
    COLUMN_ZONES,
    COLUMN_CAPTURES,
    COLUMN_DEATHS,
    COLUMN_ASSISTS,
    COLUMN_KILLS,
    COLUMN_COUNT
} column;

static int32_t value_of(const report_row *row, column which) {
    const int32_t values[COLUMN_COUNT] = {
        row->standing.score,  row->revivals,         row->zones, row->captures,
        row->standing.deaths, row->standing.assists, row->kills};
    return values[which];
}

typedef struct columns {
    float ends[COLUMN_COUNT]; /* Each is 0 for a column that is left out. */
    float left;
    bool has_words; /* Their headings are otherwise icons. */
} columns;

/* What only the report knows has a column if anyone did it, and there is room. */
static columns columns_of(const hud_context *hud, rect plate) {
    enum { WIDE = 68, NARROW = 31, NAME_ROOM = 200, NAME_ROOM_LEAST = 168 };
    const round_report *report = hud->scene->report;
    bool shown[COLUMN_COUNT] = {
        [COLUMN_SCORE] = true, [COLUMN_DEATHS] = true, [COLUMN_ASSISTS] = true};
    int count = 3;
    for (int each = COLUMN_KILLS; each > COLUMN_SCORE; each--)
        for (int i = 0; report && i < report->count && !shown[each]; i++)
            if (value_of(&report->rows[i], (column)each) > 0 &&
                plate.width >= (float)(NAME_ROOM_LEAST + NARROW * (count + 1))) {
                shown[each] = true;
                count++;
            }
    columns made = {.has_words = plate.width >= (float)(NAME_ROOM + WIDE * count)};
    made.left = rect_right(plate) - (made.has_words ? 26.0F : 18.0F);
    for (column each = 0; each < COLUMN_COUNT; each++) {
        made.ends[each] = shown[each] ? made.left : 0;
        if (shown[each])
            made.left -= made.has_words ? WIDE : each == COLUMN_SCORE ? 46 : NARROW - 3;
    }
    return made;
}

static bool has_modules(const scene *scene) {
    for (int i = 0; scene->report && i < scene->report->count; i++)
        if (scene->report->rows[i].modules)
            return true;
    for (int i = 0; i < scene_total(scene); i++)
        if (scene_nth(scene, i)->state.kind == KIND_CHARACTER && scene_nth(scene, i)->state.modules)
            return true;
    return false;
}

static void draw_row(const hud_context *hud, rect line, const standing *row, int rank,
                     bool shows_team, const columns *columns) {
    const report_row *known = reported(hud->scene, row->id);
    const gui_context *gui = hud->gui;
    float y = rect_centre(line).y;
    float size = text_size_for(line);
    bool own =
        row->id == (own_standing(hud->scene)->id ? own_standing(hud->scene)->id : hud->subject);
    const outcome *outcome = &hud->scene->head.match.outcome;
    if (own)
        draw_highlight(gui, line);
    draw_rank(hud,
              (rect){line.x - (columns->has_words ? 0 : 7.0F), line.y, line.width, line.height},
              rank, rank == 1 && row->score > 0,
              outcome_is_win_for(outcome, row) &&
                  (outcome->player || rank == 1 || team_is_squad(row->team)));
    float x = line.x + (columns->has_words ? 56.0F : 46.0F);
    if (!callout_marks_draw_emote_of(hud, row->id, (point){x, y}, line.height))
        gui_dressed_robot(gui, row->chassis, "idle_down", (point){x, y + line.height * 0.14F},
                          line.height * 0.8F, outfit_of(hud->scene, row->id, row->team));
    x += columns->has_words ? 22 : 19;
    if (shows_team) {
        gui_marker(gui, palette_team_shape(row->team), (point){x + 8, y}, size, 0,
                   hud_colour(hud, row->id, row->team));
        x += 24;
    }
    float names_end = columns->left + 8;
    const scene_entity *robot = scene_locate(hud->scene, row->id);
    float tray = fminf(names_end - x - NAME_WIDTH_MIN, MODULES_WIDTH);
    if (tray > MODULES_WIDTH / 2.0F && has_modules(hud->scene)) {
        names_end -= tray;
        module_tray_draw_row(gui, (rect){names_end, line.y + 5, tray, line.height - 10},
                             robot   ? robot->state.modules
                             : known ? known->modules
                                     : 0);
    }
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
                         known ? known->name : hud_name(hud, row->id));
    if (row->status & STATUS_BOT)
        gui_image(gui, "icon", "bot", (point){x + 15, y}, 14, GUI_FAINT);
    report_row values = known ? *known : (report_row){.standing = *row};
    for (column each = 0; each < COLUMN_COUNT; each++) {
        int32_t value = value_of(&values, each);
        if (columns->ends[each] > 0)
            gui_text(gui, (point){columns->ends[each], y},
                     each == COLUMN_SCORE ? bold(size, GUI_WHITE, ALIGN_RIGHT)
                                          : plain(columns->has_words ? size : TEXT_SMALL,
                                                  value ? GUI_DIM : GUI_FAINT, ALIGN_RIGHT),
                     "%s", ui_text_number(value).text);
    }
}

static void draw_header(const hud_context *hud, rect plate, team team, const columns *columns) {
    const gui_context *gui = hud->gui;
    const match_state *match = &hud->scene->head.match;
    float y = plate.y + 24;
    colour tint = team == TEAM_NONE ? GUI_CYAN : hud_colour(hud, 0, (int32_t)team);
    if (team == TEAM_NONE) {
        gui_text(gui, (point){plate.x + 24, y}, bold(TEXT_SMALL, tint, ALIGN_LEFT), "%d %s",
                 match->players, match->players == 1 ? "PLAYER" : "PLAYERS");
    } else {
        gui_marker(gui, palette_team_shape((int32_t)team), (point){plate.x + 32, y}, 24, 0, tint);
        bool is_scored = hud->scene->mode->counters & COUNTER_TEAMS;
        text_style style = bold(columns->has_words ? TEXT_LARGE : TEXT_BODY, tint, ALIGN_LEFT);
        short_text score =
            is_scored ? ui_text_number(match->scores[team - TEAM_A]) : (short_text){""};
        point at = {plate.x + 52, y};
        at.x += 8 + gui_text_within(
                        gui, at, style, columns->left - at.x - gui_width(gui, style, score.text),
                        ui_text_upper_case(mode_team_title(hud->scene->mode, (int32_t)team)).text);
        gui_text(gui, at, style, "%s", score.text);
    }
    static const struct {
        const char *word, *icon;
    } headings[COLUMN_COUNT] = {{"SCORE", NULL},      {"REVIVED", "health"}, {"ZONES", "zone"},
                                {"CAPTURES", "core"}, {"DEATHS", "skull"},   {"ASSISTS", "assist"},
                                {"KILLS", "kill"}};
    for (column each = 0; each < COLUMN_COUNT; each++) {
        point at = {columns->ends[each], y};
        if (at.x > 0 && !columns->has_words && headings[each].icon)
            gui_image(gui, "icon", headings[each].icon, (point){at.x - 6, y}, 16, GUI_DIM);
        else if (at.x > 0)
            gui_text(gui, at, bold(columns->has_words ? 12 : 11, GUI_DIM, ALIGN_RIGHT), "%s",
                     headings[each].word);
    }
    draw_header_rule(gui, plate, tint);
}

static void draw_table(const hud_context *hud, rect plate, const table *listed, float row_height) {
    gui_panel(hud->gui, "plate", plate, GUI_WHITE);
    columns columns = columns_of(hud, plate);
    draw_header(hud, plate, listed->team, &columns);
    bool shows_teams = listed->team == TEAM_NONE && mode_has_rival_teams(hud->scene->mode);
    for (int i = 0; i < listed->count; i++)
        draw_row(hud, draw_stripe(hud->gui, plate, i, row_height), listed->rows[i],
                 listed->ranks[i], shows_teams, &columns);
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

void scoreboard_draw_podium(const hud_context *hud, const standing podium[], int count,
                            point ground) {
    static const struct {
        float x, height;
        const char *pose;
    } steps[PODIUM_PLACES] = {
        {0, 50, "idle_down"}, {-104, 43, "idle_down_right"}, {104, 36, "idle_down_left"}};
    const gui_context *gui = hud->gui;
    for (int i = 0; i < count; i++) {
        const standing *standing = &podium[i];
        rect step = {ground.x + steps[i].x - 50, ground.y - steps[i].height, 100, steps[i].height};
        point top = {rect_centre(step).x, step.y};
        gui_panel(gui, "fill", step, i == 0 ? GUI_GOLD : GUI_DIM);
        gui_text_within(gui, (point){top.x, ground.y - 12},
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
    return fminf((room.height - HEADER - FOOT) / (float)int_max(rows, 1), ROW_MOST);
}

/* Lists as many players as fit, and returns the table's height. */
static float draw_table_within(const hud_context *hud, rect room, team team, bool is_stacked) {
    int most = int_clamp((int)((room.height - HEADER - FOOT) / ROW_LEAST), 1, STANDINGS_MAX);
    table listed = table_of(hud->scene, team, most);
    int rows = listed.count;
    /* Two teams that are side by side keep their rows level. */
    if (team != TEAM_NONE && !is_stacked)
        rows = int_max(rows, table_of(hud->scene, team == TEAM_A ? TEAM_B : TEAM_A, most).count);
    float row_height = row_height_within(room, rows);
    room.height = plate_height(rows, row_height);
    draw_table(hud, room, &listed, row_height);
    return room.height;
}

/* Two teams each have a table of their players. More teams share one, beside a ranking of the
 * teams, because the server sends too few standings to fill a table for each. Two tables are one
 * above the other on an upright phone, and wherever all their rows then fit. */
float scoreboard_draw_tables(const hud_context *hud, rect room) {
    const mode_info *mode = hud->scene->mode;
    int ranked = ranked_teams_of(mode);
    if (mode->teams != 2 && !ranked)
        return draw_table_within(
            hud, rect_around(rect_centre(room), fminf(room.width, WIDTH_MAX), room.height),
            TEAM_NONE, false);
    int rows = int_max(table_of(hud->scene, TEAM_A, STANDINGS_MAX).count,
                       table_of(hud->scene, TEAM_B, STANDINGS_MAX).count);
    rect first = {room.x, room.y, room.width, (room.height - TOUCH_MARGIN) / 2};
    bool is_stacked =
        is_portrait(hud->gui->size) || (!ranked && !gui_is_phone(hud->gui) &&
                                        plate_height(rows, STACKED_ROW_LEAST) <= first.height);
    if (!is_stacked)
        first = (rect){room.x, room.y, ranked ? RANKING_WIDTH : (room.width - TOUCH_MARGIN) / 2,
                       room.height};
    if (ranked) {
        float row_height = row_height_within(first, ranked);
        first.height = plate_height(ranked, row_height);
        draw_team_ranking(hud, first, row_height);
    } else {
        first.height = draw_table_within(hud, first, TEAM_A, is_stacked);
    }
    point used = is_stacked ? (point){0, first.height + TOUCH_MARGIN}
                            : (point){first.width + TOUCH_MARGIN, 0};
    float second = draw_table_within(
        hud, (rect){room.x + used.x, room.y + used.y, room.width - used.x, room.height - used.y},
        ranked ? TEAM_NONE : TEAM_B, is_stacked);
    return fmaxf(first.height, used.y + second);
}

/* It is beside the footnote, or on an upright screen above it. */
rect scoreboard_chat_room(const gui_context *gui) {
    float top = gui->size.y - 5 - CHAT_LINE;
    return is_portrait(gui->size) ? (rect){TOUCH_MARGIN, top - 2 * CHAT_LINE,
                                           gui->size.x - 2 * TOUCH_MARGIN, 2 * CHAT_LINE}
                                  : (rect){TOUCH_MARGIN, top, gui->size.x - 190, CHAT_LINE};
}

float scoreboard_draw(const hud_context *hud) {
    const gui_context *gui = hud->gui;
    const scene *scene = hud->scene;
    bool is_phone = gui_is_phone(gui),
         is_wide = mode_has_rival_teams(scene->mode) || has_modules(scene);
    float top = gui_heading_height(gui),
          bottom = is_phone ? scoreboard_chat_room(gui).y - 3 : gui->size.y - FOOTNOTE;
    float width =
        fminf(gui->size.x - 2 * TOUCH_MARGIN, is_wide || is_phone ? WIDTH_MAX : SINGLE_WIDTH);
    gui_dim_screen(gui, 0.75F);
    gui_heading(gui, ui_text_upper_case(ui_text_mode_title(scene->mode)).text, GUI_WHITE,
                scene->pieces.count > 0 && *scene->mode->goal ? scene->mode->goal
                                                              : scene->terrain->map.title);
    bottom = top + scoreboard_draw_tables(
                       hud, (rect){(gui->size.x - width) / 2, top, width, bottom - top});
    if (scene->head.match.seconds_left)
        gui_text(gui,
                 is_phone ? (point){gui->size.x - 12, gui->size.y - 16}
                          : (point){gui->size.x / 2, bottom + 22},
                 is_phone ? plain(13, GUI_DIM, ALIGN_RIGHT)
                          : plain(TEXT_BODY, GUI_DIM, ALIGN_CENTRE),
                 "%s left", ui_text_clock(scene->head.match.seconds_left).text);
    return bottom;
}
