#include "client/ui/menu/guide.h"

#include "client/ui/words.h"

enum { HEADING = 30, ICON_ROOM = 50 };

/* Returns the first of `lines` equal lines under the heading. */
static rect draw_heading(const pen *ink, rect column, const char *title, int lines) {
    pen_text(ink, (point){column.x, column.y + 8}, bold(TEXT_SMALL, INK_CYAN, ALIGN_LEFT), "%s",
             title);
    pen_fill(ink, (rect){column.x, column.y + 22, column.width, 1}, INK_FAINT);
    return (rect){column.x, column.y + HEADING, column.width,
                  (column.height - HEADING) / (float)lines};
}

/* Returns the width of the key. */
static float draw_control(const pen *ink, rect line, const char *what, const char *label) {
    float y = rect_centre(line).y;
    pen_text(ink, (point){line.x, y}, plain(15, INK_WHITE, ALIGN_LEFT), "%s", what);
    return pen_key(ink, (point){line.x + line.width, y}, ALIGN_RIGHT, label);
}

static void draw_controls(const shell *home, const pen *ink, rect column) {
    static const command listed[] = {COMMAND_FIRE,  COMMAND_DASH,      COMMAND_GOTO,
                                     COMMAND_SWING, COMMAND_STOP,      COMMAND_SCORES,
                                     COMMAND_CHAT,  COMMAND_TEAM_CHAT, COMMAND_PAUSE};
    bool on_pad = home->devices.on_pad;
    rect line = draw_heading(ink, column, "CONTROLS", COUNT_OF(listed) + 2), rest = line;
    if (on_pad)
        draw_control(ink, line, "Walk", "Left stick");
    for (int way = COMMAND_RIGHT; !on_pad && way >= COMMAND_UP; way--)
        rest.width -= 3 + draw_control(ink, rest, way == COMMAND_UP ? "Walk" : "",
                                       shell_key_label(home, (command)way));
    line.y += line.height;
    draw_control(ink, line, "Aim", on_pad ? "Right stick" : "Mouse");
    for (int i = 0; i < COUNT_OF(listed); i++) {
        line.y += line.height;
        draw_control(ink, line, commands[listed[i]].label, shell_key_label(home, listed[i]));
    }
}

/* Returns where the title ends. */
static point draw_entry(const pen *ink, rect line, const description *entry, colour tint) {
    point at = {line.x + ICON_ROOM, rect_centre(line).y - 10};
    pen_text_within(ink, (point){at.x, at.y + 20}, plain(TEXT_SMALL, INK_DIM, ALIGN_LEFT),
                    line.width - ICON_ROOM, entry->text);
    at.x += pen_text(ink, at, bold(TEXT_BODY, tint, ALIGN_LEFT), "%s", entry->title);
    return at;
}

static point icon_place(rect line) {
    return (point){line.x + 20, rect_centre(line).y};
}

/* The two columns keep their rows level, and each ends with a note. */
static int row_count(void) {
    return int_max(ACTION_COUNT, PICKUP_TYPE_COUNT) + 1;
}

static void draw_note(const pen *ink, rect line, const char *text) {
    pen_paragraph(ink, (point){line.x, line.y + 18}, plain(TEXT_SMALL, INK_WHITE, ALIGN_LEFT),
                  line.width, text);
}

static void draw_actions(const shell *home, const pen *ink, rect column) {
    rect line = draw_heading(ink, column, "ACTIONS", row_count());
    for (int i = 0; i < ACTION_COUNT; i++, line.y += line.height) {
        pen_panel(ink, "plate", rect_around(icon_place(line), 40, 40), WHITE);
        pen_image(ink, "icon", action_names[i], icon_place(line), 26, INK_WHITE);
        point end = draw_entry(ink, line, &action_descriptions[i], INK_WHITE);
        pen_key(ink, (point){end.x + 8, end.y}, ALIGN_LEFT,
                shell_key_label(home, (command)(COMMAND_FOLLOW + i)));
    }
    draw_note(ink, line,
              home->devices.on_pad
                  ? "Aim at a character and press the button. You give chase, and "
                    "the action lands when you reach them."
                  : "Press the key and click a character, or press it twice for the "
                    "nearest. The action lands when you reach them.");
}

static void draw_pickups(const pen *ink, rect column) {
    rect line = draw_heading(ink, column, "PICKUPS", row_count());
    for (int i = 0; i < PICKUP_TYPE_COUNT; i++, line.y += line.height) {
        pen_image(ink, "pickup", pickup_names[i], icon_place(line), 48, WHITE);
        draw_entry(ink, line, &pickup_descriptions[i], words_pickup_colour(i));
    }
    draw_note(ink, line,
              "An orb blocks shots. Charge the blaster and let go to release its power.");
}

void guide_draw(const shell *home, const pen *ink, rect area) {
    float gutter = (area.width - 800) / 4, share = area.width - 2 * gutter;
    rect column = {area.x, area.y, share * 0.27F, area.height};
    draw_controls(home, ink, column);
    column = (rect){column.x + column.width + gutter, area.y, share * 0.365F, area.height};
    draw_actions(home, ink, column);
    column.x += column.width + gutter;
    draw_pickups(ink, column);
}
