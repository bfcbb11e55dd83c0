#include "client/ui/menu/guide.h"

#include "client/ui/words.h"

enum { CONTROLS_WIDTH = 230, COLUMN_WIDTH = 305, GUTTER = 20, HEADING = 34, ENTRY = 44 };

static void draw_heading(const pen *ink, point at, float width, const char *title) {
    pen_text(ink, (point){at.x, at.y + 10}, bold(TEXT_SMALL, INK_CYAN, ALIGN_LEFT), "%s", title);
    pen_fill(ink, (rect){at.x, at.y + 23, width, 1}, INK_FAINT);
}

static void draw_controls(const shell *home, const pen *ink, point at) {
    static const command listed[] = {COMMAND_FIRE,  COMMAND_DASH,      COMMAND_GOTO,
                                     COMMAND_SWING, COMMAND_STOP,      COMMAND_SCORES,
                                     COMMAND_CHAT,  COMMAND_TEAM_CHAT, COMMAND_PAUSE};
    const float line = 27;
    text_style style = plain(15, INK_WHITE, ALIGN_LEFT);
    bool on_pad = home->hands.on_pad;
    draw_heading(ink, at, CONTROLS_WIDTH, "CONTROLS");
    at.y += HEADING + 10;
    point end = {at.x + CONTROLS_WIDTH, at.y};
    pen_text(ink, at, style, "Walk");
    if (on_pad)
        pen_key(ink, end, ALIGN_RIGHT, "Left stick");
    for (int way = COMMAND_RIGHT; !on_pad && way >= COMMAND_UP; way--)
        end.x -= pen_key(ink, end, ALIGN_RIGHT, shell_key_label(home, (command)way)) + 3;
    for (int i = -1; i < COUNT_OF(listed); i++) {
        at.y += line;
        const char *aim = on_pad ? "Right stick" : "Mouse";
        pen_text(ink, at, style, "%s", i < 0 ? "Aim" : commands[listed[i]].label);
        pen_key(ink, (point){at.x + CONTROLS_WIDTH, at.y}, ALIGN_RIGHT,
                i < 0 ? aim : shell_key_label(home, listed[i]));
    }
}

static void draw_entry(const pen *ink, point at, const description *entry, colour tint) {
    pen_text(ink, (point){at.x + 46, at.y - 9}, bold(15, tint, ALIGN_LEFT), "%s", entry->title);
    pen_text_within(ink, (point){at.x + 46, at.y + 9}, plain(TEXT_SMALL, INK_DIM, ALIGN_LEFT),
                    COLUMN_WIDTH - 40, entry->text);
}

static void draw_note(const pen *ink, point at, const char *text) {
    pen_paragraph(ink, at, plain(TEXT_SMALL, INK_WHITE, ALIGN_LEFT), COLUMN_WIDTH, text);
}

static void draw_actions(const shell *home, const pen *ink, point at) {
    draw_heading(ink, at, COLUMN_WIDTH, "ACTIONS");
    at.y += HEADING + 16;
    for (int i = 0; i < ACTION_COUNT; i++, at.y += ENTRY) {
        pen_image(ink, "icon", action_names[i], (point){at.x + 18, at.y}, 30, INK_WHITE);
        draw_entry(ink, at, &action_descriptions[i], INK_WHITE);
        pen_key(ink, (point){at.x + COLUMN_WIDTH, at.y - 11}, ALIGN_RIGHT,
                shell_key_label(home, (command)(COMMAND_FOLLOW + i)));
    }
    draw_note(ink, (point){at.x, at.y + 8},
              home->hands.on_pad ? "Aim at a character and press the button. You chase them, and "
                                   "it lands when you are next to them."
                                 : "Press the key, then click a character. You chase them, and it "
                                   "lands when you are next to them.");
}

static void draw_pickups(const pen *ink, point at) {
    draw_heading(ink, at, COLUMN_WIDTH, "PICKUPS");
    at.y += HEADING + 16;
    for (int i = 0; i < PICKUP_TYPE_COUNT; i++, at.y += ENTRY - 2) {
        pen_image(ink, "pickup", pickup_names[i], (point){at.x + 18, at.y}, 44, INK_WHITE);
        draw_entry(ink, at, &pickup_descriptions[i], pickup_colours[i]);
    }
    draw_note(ink, (point){at.x, at.y - 6},
              "An orb blocks shots. Charge the blaster and let go to release its power.");
}

void guide_draw(const shell *home, const pen *ink, point corner) {
    draw_controls(home, ink, corner);
    corner.x += CONTROLS_WIDTH + GUTTER;
    draw_actions(home, ink, corner);
    corner.x += COLUMN_WIDTH + GUTTER;
    draw_pickups(ink, corner);
}
