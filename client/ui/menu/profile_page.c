#include "client/ui/menu/profile_page.h"

#include "client/ui/frontend/unlocks.h"
#include "client/ui/menu/form_draw.h"
#include "client/ui/menu/livery_page.h"
#include "client/ui/menu/page_frame.h"
#include "common/base/text_format.h"

enum { GAP = 10 };
enum { TAB_CHALLENGES, TAB_MODES, TAB_CHASSIS, TAB_COUNT };

static void draw_challenge(const menu *menu, const gui_context *gui, rect card,
                           const challenge *challenge) {
    int32_t progress = challenge_progress(challenge, &menu->profile->profile);
    bool is_met = progress == challenge->goal, is_small = card.width < 260;
    float size = fminf(card.height - 8, card.width < 200 ? 34 : 64), middle = rect_centre(card).y;
    gui_panel(gui, "fill", card,
              colour_faded(is_met ? GUI_GOLD : GUI_FAINT, is_met ? 0.16F : 0.3F));
    if (is_met)
        gui_panel(gui, "frame", card, colour_faded(GUI_GOLD, 0.7F));
    gui_context still = *gui;
    still.time = is_met ? gui->time : 0;
    unlocks_draw_reward(&still, challenge, menu_livery(menu),
                        (point){card.x + 6 + size / 2, middle}, size);
    float left = card.x + size + (is_small ? 10.0F : 16.0F),
          right = rect_right(card) - (is_small ? 6.0F : 12.0F);
    gui_text(gui, (point){left, middle - 14},
             bold(is_small ? 13 : 16, is_met ? GUI_GOLD : GUI_WHITE, ALIGN_LEFT), "%s",
             challenge->title);
    gui_text_shrunk(gui, (point){left, middle + 4},
                    plain(is_small ? 12 : TEXT_SMALL, GUI_DIM, ALIGN_LEFT), right - left,
                    challenge->task);
    gui_bar(gui, (rect){left, middle + 17, right - left, 3},
            (float)progress / (float)challenge->goal, is_met ? GUI_GOLD : GUI_CYAN);
    if (!is_small)
        gui_text(gui, (point){right, middle + 4},
                 plain(13, is_met ? GUI_GOLD : GUI_DIM, ALIGN_RIGHT), "%s",
                 unlocks_reward_name(challenge).text);
    if (is_met)
        gui_image(gui, "badge", "tick", (point){right - 8, middle - 14}, 16, GUI_GREEN);
    else
        gui_text(gui, (point){right, middle - 14}, bold(is_small ? 11 : 13, GUI_CYAN, ALIGN_RIGHT),
                 "%d/%d", progress, challenge->goal);
}

static void draw_challenges(const menu *menu, const gui_context *gui, rect area) {
    int columns = area.height < 420 ? 4 : 2, lines = (CHALLENGE_COUNT + columns - 1) / columns;
    if (is_portrait(gui->size)) {
        columns = 2;
        lines = (CHALLENGE_COUNT + 1) / 2;
    }
    point size = {area.width / (float)columns, area.height / (float)lines};
    for (int i = 0; i < CHALLENGE_COUNT; i++) {
        int column = i % columns, line = i / columns;
        rect cell = {area.x + size.x * (float)column, area.y + size.y * (float)line, size.x,
                     size.y};
        draw_challenge(menu, gui, rect_grown(cell, -3), &challenges[i]);
    }
}

static short_text metric_text(metric metric, int32_t value) {
    short_text text = ui_text_number(value);
    if (metric == METRIC_SECONDS)
        text_format(text.text, sizeof text.text, value < 3600 ? "%d min" : "%d h",
                    value < 3600 ? (value + 59) / 60 : value / 3600);
    return text;
}

/* With no record it draws the headings. A narrow line has only the first few columns. */
static void draw_line(const gui_context *gui, rect line, float indent, const char *title,
                      const record *record) {
    static const struct {
        metric metric;
        const char *heading;
    } columns[] = {{METRIC_ROUNDS, "ROUNDS"},      {METRIC_WINS, "WINS"},
                   {METRIC_KILLS, "KILLS"},        {METRIC_BEST_SCORE, "BEST"},
                   {METRIC_DEATHS, "DEATHS"},      {METRIC_ASSISTS, "ASSISTS"},
                   {METRIC_BEST_STREAK, "STREAK"}, {METRIC_SECONDS, "TIME"}};
    bool is_narrow = line.width < 600;
    int count = is_narrow ? 4 : COUNT_OF(columns);
    float name_width = is_narrow ? 140 : 210, pitch = (line.width - name_width - 12) / (float)count;
    float y = rect_centre(line).y, size = is_narrow ? TEXT_SMALL : 16;
    if (record)
        gui_panel(gui, "fill", rect_grown(line, -2), colour_faded(GUI_FAINT, 0.3F));
    gui_text_within(gui, (point){line.x + indent, y - 3}, bold(size, GUI_WHITE, ALIGN_LEFT),
                    name_width - indent, title);
    if (record)
        gui_bar(gui, (rect){line.x + indent, y + 8, name_width - indent - 16, 3},
                (float)record->metrics[METRIC_WINS] /
                    (float)int_max(record->metrics[METRIC_ROUNDS], 1),
                GUI_GOLD);
    for (int i = 0; i < count; i++) {
        metric metric = columns[i].metric;
        text_style style = !record                 ? bold(12, GUI_DIM, ALIGN_RIGHT)
                           : metric == METRIC_WINS ? bold(size, GUI_GOLD, ALIGN_RIGHT)
                                                   : plain(size, GUI_WHITE, ALIGN_RIGHT);
        if (record && record->metrics[metric] == 0)
            style = plain(size, GUI_FAINT, ALIGN_RIGHT);
        gui_text_within(
            gui, (point){line.x + name_width + pitch * (float)(i + 1), y}, style, pitch - 4,
            record ? metric_text(metric, record->metrics[metric]).text : columns[i].heading);
    }
}

static rect draw_headings(const gui_context *gui, rect area) {
    draw_line(gui, (rect){area.x, area.y, area.width, 28}, 0, "", NULL);
    return (rect){area.x, area.y + 28, area.width, area.height - 28};
}

static int most_played_first(const void *first, const void *second) {
    const mode_record *a = first, *b = second;
    int32_t lead = b->record.metrics[METRIC_SECONDS] - a->record.metrics[METRIC_SECONDS];
    return lead ? lead : strcmp(a->name, b->name);
}

/* Those that do not fit are added up in the last line. */
static void draw_modes(const menu *menu, const gui_context *gui, rect area) {
    profile sorted = menu->profile->profile;
    if (sorted.mode_count == 0) {
        gui_text(gui, rect_centre(area), plain(TEXT_BODY, GUI_DIM, ALIGN_CENTRE),
                 "Play a round, and it will show here.");
        return;
    }
    qsort(sorted.modes, (size_t)sorted.mode_count, sizeof *sorted.modes, most_played_first);
    rect line = draw_headings(gui, area);
    int lines = int_max((int)(line.height / (gui_is_phone(gui) ? 30.0F : 38.0F)), 2);
    bool has_others = sorted.mode_count > lines || sorted.other_modes.metrics[METRIC_SECONDS];
    line.height /= (float)lines;
    for (int i = 0; i < sorted.mode_count; i++) {
        const mode_record *mode = &sorted.modes[i];
        if (i >= lines - has_others) {
            record_add(&sorted.other_modes, &mode->record);
            continue;
        }
        draw_line(gui, line, 14, *mode->title ? mode->title : mode->name, &mode->record);
        line.y += line.height;
    }
    if (has_others)
        draw_line(gui, line, 14, "Other modes", &sorted.other_modes);
}

static void draw_chassis(const menu *menu, const gui_context *gui, rect area) {
    rect line = draw_headings(gui, area);
    line.height = fminf(line.height / CHASSIS_COUNT, 112);
    float size = fminf(line.height * 0.58F, line.width < 600 ? 42 : 64);
    for (int32_t i = 0; i < CHASSIS_COUNT; i++) {
        draw_line(gui, line, size * 1.45F + 8, ui_text_capitalised(chassis_names[i]).text,
                  &menu->profile->profile.chassis[i]);
        gui_dressed_robot(gui, i, "idle_down_right",
                          (point){line.x + size * 0.75F + 4, rect_centre(line).y + size * 0.3F},
                          size, outfit_of_livery(menu_livery(menu)));
        line.y += line.height;
    }
}

static void draw_portrait(const menu *menu, const gui_context *gui, rect area) {
    static const struct {
        metric metric;
        const char *caption;
    } totals[] = {{METRIC_WINS, "WINS"}, {METRIC_KILLS, "KILLS"}, {METRIC_SECONDS, "PLAYED"}};
    record total = profile_total(&menu->profile->profile);
    gui_panel(gui, "plate", area, GUI_WHITE);
    livery_page_draw_stand(gui, (rect){area.x, area.y + 50, area.width, area.height - 130},
                           menu->settings->chassis, menu_livery(menu));
    gui_text_within(gui, (point){rect_centre(area).x, area.y + 34},
                    bold(24, GUI_WHITE, ALIGN_CENTRE), area.width - 24, menu->settings->name);
    for (int i = 0; i < COUNT_OF(totals); i++) {
        point at = {rect_centre(area).x + area.width * 0.3F * (float)(i - 1),
                    rect_bottom(area) - 52};
        gui_text_within(gui, at, bold(20, GUI_GOLD, ALIGN_CENTRE), area.width * 0.3F,
                        metric_text(totals[i].metric, total.metrics[totals[i].metric]).text);
        gui_text(gui, (point){at.x, at.y + 24}, bold(12, GUI_DIM, ALIGN_CENTRE), "%s",
                 totals[i].caption);
    }
}

static rect take_top(rect *room, float height) {
    rect taken = {room->x, room->y, room->width, height};
    *room = (rect){room->x, room->y + height, room->width, room->height - height};
    return taken;
}

static void draw_highlights(const menu *menu, const gui_context *gui, rect area) {
    static const struct {
        metric metric;
        const char *caption, *icon;
    } tiles[] = {{METRIC_WINS, "WINS", "crown"},
                 {METRIC_ROUNDS, "ROUNDS", "zone"},
                 {METRIC_BEST_STREAK, "BEST STREAK", "kill"},
                 {METRIC_BEST_WAVE, "BEST WAVE", "enemy"}};
    record total = profile_total(&menu->profile->profile);
    float pitch = area.width / 4;
    for (int i = 0; i < COUNT_OF(tiles); i++) {
        rect tile = rect_grown((rect){area.x + pitch * (float)i, area.y, pitch, area.height}, -3);
        point at = {tile.x + 74, rect_centre(tile).y};
        gui_panel(gui, "plate", tile, GUI_WHITE);
        gui_image(gui, "icon", tiles[i].icon, (point){tile.x + 38, at.y}, 40, GUI_GOLD);
        gui_text_within(gui, (point){at.x, at.y - 9}, bold(28, GUI_WHITE, ALIGN_LEFT),
                        tile.width - 84, ui_text_number(total.metrics[tiles[i].metric]).text);
        gui_text(gui, (point){at.x, at.y + 17}, bold(12, GUI_DIM, ALIGN_LEFT), "%s",
                 tiles[i].caption);
    }
}

void profile_page_draw(menu *menu, const frontend *frontend) {
    const char *warning = menu->profile->warning.text;
    long_text summary;
    text_format(summary.text, sizeof summary.text, "%d of %d paints and heads unlocked",
                __builtin_popcount(challenges_met(&menu->profile->profile)), CHALLENGE_COUNT);
    page_frame frame =
        page_frame_draw(menu, &frontend->gui, "PROFILE", (point){1160, 540},
                        *warning ? warning : summary.text, *warning ? GUI_RED : GUI_DIM);
    const gui_context *gui = &frame.gui;
    rect room = frame.body, tabs = frame.beside_title, button;
    if (is_portrait(gui->size)) {
        button = take_top(&room, FINGER + 4);
        tabs = take_top(&room, FINGER + 4);
    } else if (gui_is_phone(gui) || room.height < 420) {
        tabs.width -= 180;
        button = (rect){rect_right(tabs) + GAP, tabs.y - 2, 180 - GAP, FINGER};
    } else {
        button = (rect){room.x, room.y + 3, floorf(room.width * 0.25F), room.height - 6};
        draw_portrait(menu, gui, take_top(&button, button.height - FINGER - 8));
        room =
            (rect){rect_right(button) + GAP, room.y, room.width - button.width - GAP, room.height};
        tabs = (rect){room.x, tabs.y, room.width, tabs.height};
    }
    form_place(&menu->form, button, button.height);
    form_draw_rows(&menu->form, gui);
    static const char *const names[TAB_COUNT] = {"CHALLENGES", "MODES", "CHASSIS"};
    form_draw_tabs(&menu->form, gui, tabs, names, TAB_COUNT);
    if (menu->form.tab == TAB_MODES && room.width > 700 && !gui_is_phone(gui))
        draw_highlights(menu, gui, take_top(&room, 78));
    switch (menu->form.tab) {
    case TAB_MODES: draw_modes(menu, gui, room); break;
    case TAB_CHASSIS: draw_chassis(menu, gui, room); break;
    default: draw_challenges(menu, gui, room);
    }
}
