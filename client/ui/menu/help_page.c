#include "client/ui/menu/help_page.h"

#include "client/render/world/palette.h"
#include "client/ui/gui/cell_legend.h"
#include "client/ui/gui/chassis_card.h"
#include "client/ui/gui/ui_text.h"
#include "client/ui/menu/form_draw.h"

enum { HEADING = 30, ICON_ROOM = 50 };
enum { TAB_CONTROLS, TAB_ACTIONS, TAB_PICKUPS, TAB_CHASSIS, TAB_CELLS, TAB_COUNT };
/* A large screen has the first three parts side by side. */
enum { WIDE_TAB_BASICS, WIDE_TAB_CHASSIS, WIDE_TAB_CELLS, WIDE_TAB_COUNT };

/* Returns the first of `lines` equal lines under the heading. */
static rect draw_heading(const gui_context *gui, rect column, const char *title, int lines) {
    gui_text(gui, (point){column.x, column.y + 8}, bold(TEXT_SMALL, GUI_CYAN, ALIGN_LEFT), "%s",
             title);
    gui_fill(gui, (rect){column.x, column.y + 22, column.width, 1}, GUI_FAINT);
    return (rect){column.x, column.y + HEADING, column.width,
                  (column.height - HEADING) / (float)lines};
}

/* Returns the width of the key. */
static float draw_control(const gui_context *gui, rect line, const char *what, const char *label) {
    float y = rect_centre(line).y;
    gui_text(gui, (point){line.x, y}, plain(15, GUI_WHITE, ALIGN_LEFT), "%s", what);
    return gui_key(gui, (point){line.x + line.width, y}, ALIGN_RIGHT, label);
}

static void draw_controls(const frontend *frontend, const gui_context *gui, rect column) {
    static const command listed[] = {COMMAND_FIRE,      COMMAND_CHARGE, COMMAND_DASH,
                                     COMMAND_GOTO,      COMMAND_SWING,  COMMAND_STOP,
                                     COMMAND_CHASSIS,   COMMAND_SCORES, COMMAND_CHAT,
                                     COMMAND_TEAM_CHAT, COMMAND_PING,   COMMAND_PAUSE};
    bool on_pad = frontend->devices.on_pad;
    rect line = draw_heading(gui, column, "CONTROLS", COUNT_OF(listed) + 2), rest = line;
    if (on_pad)
        draw_control(gui, line, "Walk", "Left stick");
    for (int way = COMMAND_RIGHT; !on_pad && way >= COMMAND_UP; way--)
        rest.width -= 3 + draw_control(gui, rest, way == COMMAND_UP ? "Walk" : "",
                                       frontend_key_label(frontend, (command)way));
    line.y += line.height;
    draw_control(gui, line, "Aim", on_pad ? "Right stick" : "Mouse");
    for (int i = 0; i < COUNT_OF(listed); i++) {
        line.y += line.height;
        bool holds_fire = listed[i] == COMMAND_CHARGE && frontend_is_classic(frontend);
        draw_control(gui, line, holds_fire ? "Hold to charge" : commands[listed[i]].label,
                     frontend_key_label(frontend, holds_fire ? COMMAND_FIRE : listed[i]));
    }
}

/* Returns where the title ends. */
static point draw_entry(const gui_context *gui, rect line, const description *entry, colour tint) {
    point at = {line.x + ICON_ROOM, rect_centre(line).y - 10};
    gui_text_within(gui, (point){at.x, at.y + 20},
                    plain(gui->compact ? 13 : TEXT_SMALL, GUI_DIM, ALIGN_LEFT),
                    line.width - ICON_ROOM, entry->text);
    at.x += gui_text(gui, at, bold(TEXT_BODY, tint, ALIGN_LEFT), "%s", entry->title);
    return at;
}

static point icon_place(rect line) {
    return (point){line.x + 20, rect_centre(line).y};
}

static const struct {
    const char *sheet, *icon;
    description words;
} touches[] = {
    {"icon", "follow", {"Walk", "Drag anywhere on the left."}},
    {"marker", "crosshair", {"Aim and fire", "Drag anywhere on the right."}},
    {"icon", "charged", {"Charge", "Hold, drag to aim, and let go."}},
    {"icon", "dash", {"Dash", "Leap the way that you walk."}},
    {"glyph", "swing", {"Swing", "Swings an orb, or throws an item."}},
    {"glyph", "scores", {"Scores", "Also where you record a replay."}},
};

static void draw_icon(const gui_context *gui, rect line, const char *sheet, const char *icon) {
    gui_panel(gui, "plate", rect_around(icon_place(line), 40, 40), WHITE);
    gui_image(gui, sheet, icon, icon_place(line), 26, GUI_WHITE);
}

static void draw_touch(const gui_context *gui, rect line, int index) {
    draw_icon(gui, line, touches[index].sheet, touches[index].icon);
    draw_entry(gui, line, &touches[index].words, GUI_WHITE);
}

static void draw_action(const frontend *frontend, const gui_context *gui, rect line, int action) {
    draw_icon(gui, line, "icon", action_names[action]);
    point end = draw_entry(gui, line, &action_descriptions[action], GUI_WHITE);
    if (!frontend->devices.on_touch)
        gui_key(gui, (point){end.x + 8, end.y}, ALIGN_LEFT,
                frontend_key_label(frontend, (command)(COMMAND_FOLLOW + action)));
}

static void draw_pickup(const gui_context *gui, rect line, int type) {
    gui_image(gui, "pickup", pickup_names[type], icon_place(line), 48, WHITE);
    draw_entry(gui, line, &pickup_descriptions[type], ui_text_pickup_colour(type));
}

static const char *note_on_actions(const frontend *frontend) {
    return frontend_is_classic(frontend)
               ? "Press the key and click a character, or press it twice for the "
                 "nearest. Out of reach, you give chase."
               : "Aim at a robot and press once. Out of reach, you give chase "
                 "until it lands or you walk anew.";
}

static const char *const note_on_pickups =
    "An orb blocks shots, and a charged shot releases its power. Both spend its energy.";
static const char *const note_on_cells =
    "Health returns after a few seconds out of the fight, so cover is worth running to.";

static void draw_cell(const frontend *frontend, const gui_context *gui, rect line, int index) {
    float side = line.height > 80 ? 72 : 40;
    cell_legend_draw(&frontend->cell_legend, gui, index,
                     (rect){line.x, rect_centre(line).y - side / 2, side, side});
    line.x += side - 40;
    line.width -= side - 40;
    draw_entry(gui, line, cell_legend_words(index), GUI_WHITE);
}

/* The two columns keep their rows level, and each ends with a note. */
static int row_count(void) {
    return int_max(ACTION_COUNT, PICKUP_TYPE_COUNT) + 1;
}

static void draw_note(const gui_context *gui, rect line, const char *text) {
    gui_paragraph(gui, (point){line.x, line.y + 18}, plain(TEXT_SMALL, GUI_WHITE, ALIGN_LEFT),
                  line.width, text);
}

static void draw_touches(const gui_context *gui, rect column) {
    rect line = draw_heading(gui, column, "CONTROLS", row_count());
    for (int i = 0; i < COUNT_OF(touches); i++, line.y += line.height)
        draw_touch(gui, line, i);
}

static void draw_actions(const frontend *frontend, const gui_context *gui, rect column) {
    rect line = draw_heading(gui, column, "ACTIONS", row_count());
    for (int i = 0; i < ACTION_COUNT; i++, line.y += line.height)
        draw_action(frontend, gui, line, i);
    draw_note(gui, line, note_on_actions(frontend));
}

static void draw_pickups(const gui_context *gui, rect column) {
    rect line = draw_heading(gui, column, "PICKUPS", row_count());
    for (int i = 0; i < PICKUP_TYPE_COUNT; i++, line.y += line.height)
        draw_pickup(gui, line, i);
    draw_note(gui, line, note_on_pickups);
}

static void draw_basics(const frontend *frontend, const gui_context *gui, rect area) {
    float gutter = (area.width - 800) / 4, share = area.width - 2 * gutter;
    rect column = {area.x, area.y, share * 0.27F, area.height};
    if (frontend->devices.on_touch)
        draw_touches(gui, column);
    else
        draw_controls(frontend, gui, column);
    column = (rect){column.x + column.width + gutter, area.y, share * 0.365F, area.height};
    draw_actions(frontend, gui, column);
    column.x += column.width + gutter;
    draw_pickups(gui, column);
}

static void draw_chassis(const rules *rules, const gui_context *gui, rect area) {
    card_grid grid = card_grid_fit(gui, rules, area, CARD_FULL);
    for (chassis_id each = 0; each < CHASSIS_COUNT; each++)
        chassis_card_draw(gui, card_grid_cell(&grid, each),
                          &(chassis_card){each, rules, grid.detail, .paint = COOL});
}

/* Returns one of the equal cells that fill `area`, across and then down. */
static rect cell_of(rect area, int columns, int index) {
    int line = index / columns;
    float width = area.width / (float)columns;
    return (rect){area.x + width * (float)(index % columns), area.y + area.height * (float)line,
                  width - 6, area.height};
}

void help_page_draw(const frontend *frontend, const rules *rules, const gui_context *gui, rect area,
                    form *form) {
    static const char *const names[WIDE_TAB_COUNT] = {"BASICS", "CHASSIS", "THE MAP"};
    form_draw_tabs(form, gui,
                   (rect){rect_right(area) - 360 - (gui->compact ? FINGER + 8 : 0),
                          area.y - FINGER - 10, 360, FINGER},
                   names, WIDE_TAB_COUNT);
    if (form->tab == WIDE_TAB_BASICS) {
        draw_basics(frontend, gui, area);
    } else if (form->tab == WIDE_TAB_CHASSIS) {
        draw_chassis(rules, gui, area);
    } else {
        int lines = (LEGEND_CELLS + 1) / 2;
        rect first = draw_heading(gui, area, "CELLS", lines + 1);
        for (int i = 0; i < LEGEND_CELLS; i++)
            draw_cell(frontend, gui, cell_of(first, 2, i), i);
        first.y += first.height * (float)lines;
        draw_note(gui, first, note_on_cells);
    }
}

void help_page_draw_tabbed(const frontend *frontend, const rules *rules, const gui_context *gui,
                           rect area, form *form) {
    static const char *const names[TAB_COUNT] = {"CONTROLS", "ACTIONS", "PICKUPS", "CHASSIS",
                                                 "MAP"};
    const int counts[TAB_COUNT] = {COUNT_OF(touches), ACTION_COUNT, PICKUP_TYPE_COUNT,
                                   CHASSIS_COUNT, LEGEND_CELLS};
    const char *const notes[TAB_COUNT] = {"The sticks come to wherever your thumbs land.",
                                          note_on_actions(frontend), note_on_pickups, "",
                                          note_on_cells};
    bool upright = is_portrait(gui->size);
    float tabs_width = fminf(area.width - 200, 500);
    form->area = (rect){0};
    form->shown = 0;
    form_draw_tabs(form, gui,
                   upright ? (rect){area.x, area.y + 2, area.width, FINGER}
                           : (rect){rect_right(area) - tabs_width, 3, tabs_width, FINGER},
                   names, TAB_COUNT);
    float top = area.y + (upright ? FINGER + 10 : 4);
    if (form->tab == TAB_CONTROLS && !frontend->devices.on_touch) {
        draw_controls(frontend, gui,
                      (rect){area.x + 8, top, fminf(area.width - 16, 400),
                             fminf(rect_bottom(area) - top, 400)});
        return;
    }
    if (form->tab == TAB_CHASSIS) {
        draw_chassis(rules, gui, (rect){area.x, top, area.width, rect_bottom(area) - top});
        return;
    }
    int columns = upright ? 1 : 2, lines = (counts[form->tab] + columns - 1) / columns;
    rect first = {area.x + 4, top, area.width - 4,
                  fminf((rect_bottom(area) - top - 54) / (float)lines, 66)};
    for (int i = 0; i < counts[form->tab]; i++) {
        if (form->tab == TAB_CONTROLS)
            draw_touch(gui, cell_of(first, columns, i), i);
        else if (form->tab == TAB_ACTIONS)
            draw_action(frontend, gui, cell_of(first, columns, i), i);
        else if (form->tab == TAB_CELLS)
            draw_cell(frontend, gui, cell_of(first, columns, i), i);
        else
            draw_pickup(gui, cell_of(first, columns, i), i);
    }
    first.y += first.height * (float)lines;
    draw_note(gui, first, notes[form->tab]);
}
