#include "client/ui/menu/help_page.h"

#include "client/ui/ui_text.h"

enum { HEADING = 30, ICON_ROOM = 50 };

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
    static const command listed[] = {COMMAND_FIRE,  COMMAND_DASH,      COMMAND_GOTO,
                                     COMMAND_SWING, COMMAND_STOP,      COMMAND_SCORES,
                                     COMMAND_CHAT,  COMMAND_TEAM_CHAT, COMMAND_PAUSE};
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
        draw_control(gui, line, commands[listed[i]].label, frontend_key_label(frontend, listed[i]));
    }
}

/* Returns where the title ends. */
static point draw_entry(const gui_context *gui, rect line, const description *entry, colour tint) {
    point at = {line.x + ICON_ROOM, rect_centre(line).y - 10};
    gui_text_within(gui, (point){at.x, at.y + 20}, plain(TEXT_SMALL, GUI_DIM, ALIGN_LEFT),
                    line.width - ICON_ROOM, entry->text);
    at.x += gui_text(gui, at, bold(TEXT_BODY, tint, ALIGN_LEFT), "%s", entry->title);
    return at;
}

static point icon_place(rect line) {
    return (point){line.x + 20, rect_centre(line).y};
}

/* The two columns keep their rows level, and each ends with a note. */
static int row_count(void) {
    return int_max(ACTION_COUNT, PICKUP_TYPE_COUNT) + 1;
}

static void draw_note(const gui_context *gui, rect line, const char *text) {
    gui_paragraph(gui, (point){line.x, line.y + 18}, plain(TEXT_SMALL, GUI_WHITE, ALIGN_LEFT),
                  line.width, text);
}

static void draw_actions(const frontend *frontend, const gui_context *gui, rect column) {
    rect line = draw_heading(gui, column, "ACTIONS", row_count());
    for (int i = 0; i < ACTION_COUNT; i++, line.y += line.height) {
        gui_panel(gui, "plate", rect_around(icon_place(line), 40, 40), WHITE);
        gui_image(gui, "icon", action_names[i], icon_place(line), 26, GUI_WHITE);
        point end = draw_entry(gui, line, &action_descriptions[i], GUI_WHITE);
        gui_key(gui, (point){end.x + 8, end.y}, ALIGN_LEFT,
                frontend_key_label(frontend, (command)(COMMAND_FOLLOW + i)));
    }
    draw_note(gui, line,
              frontend->devices.on_pad
                  ? "Aim at a character and press the button. You give chase, and "
                    "the action lands when you reach them."
                  : "Press the key and click a character, or press it twice for the "
                    "nearest. The action lands when you reach them.");
}

static void draw_pickups(const gui_context *gui, rect column) {
    rect line = draw_heading(gui, column, "PICKUPS", row_count());
    for (int i = 0; i < PICKUP_TYPE_COUNT; i++, line.y += line.height) {
        gui_image(gui, "pickup", pickup_names[i], icon_place(line), 48, WHITE);
        draw_entry(gui, line, &pickup_descriptions[i], ui_text_pickup_colour(i));
    }
    draw_note(gui, line,
              "An orb blocks shots. Charge the blaster and let go to release its power.");
}

void help_page_draw(const frontend *frontend, const gui_context *gui, rect area) {
    float gutter = (area.width - 800) / 4, share = area.width - 2 * gutter;
    rect column = {area.x, area.y, share * 0.27F, area.height};
    draw_controls(frontend, gui, column);
    column = (rect){column.x + column.width + gutter, area.y, share * 0.365F, area.height};
    draw_actions(frontend, gui, column);
    column.x += column.width + gutter;
    draw_pickups(gui, column);
}
