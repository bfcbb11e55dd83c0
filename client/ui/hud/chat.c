#include "client/ui/hud/chat.h"

#include "client/ui/frontend/control_names.h"

enum { WIDTH = 380, FONT = 15, SECONDS_SHOWN = 12, LINES_WHILE_CLOSED = 7 };
enum { REPLY_WIDTH = 760, REPLY_FONT = 14, REPLY_SECONDS = 2 };
enum { DRAFT_HEIGHT = 30, HINT_HEIGHT = 26, WHEEL_LINES = 3, DRAG_A_LINE = 24 };

void chat_add_line(chat *self, const hud_context *hud, const message_chat *chat) {
    double now = hud->gui->time;
    memmove(&self->lines[1], &self->lines[0], sizeof self->lines - sizeof(chat_line));
    self->lines[0] =
        (chat_line){now, *chat, chat->from ? hud_character_of(hud, chat->from).paint : GUI_DIM,
                    .is_reply = !*chat->name && now < self->replies_until};
    if (!*chat->name && strchr(chat->text, '{')) /* A mode says it, and may name a control. */
        SDL_utf8strlcpy(self->lines[0].chat.text,
                        control_names_fill(hud->frontend, chat->text).text, CHAT_SIZE);
    self->count = int_min(self->count + 1, CHAT_LINES);
    /* What is being read stays where it is. */
    if (self->newer > 0)
        self->newer = int_min(self->newer + 1, self->count - 1);
}

void chat_update(chat *chat, const hud_context *hud) {
    if (!hud->client)
        return;
    const net_client_news *news = net_client_get_news(hud->client);
    for (int i = 0; i < news->chat.count; i++)
        chat_add_line(chat, hud, &news->chat.items[i]);
    if (news->chat.count > 0)
        sound_play_ui(hud->frontend->sound, UI_SOUND_CHAT);
}

void chat_open(chat *chat, bool team_only) {
    chat->open = true;
    chat->team_only = team_only;
    chat->draft = text_field_create("", CHAT_SIZE);
}

static int lines_to_scroll(const chat *chat, key pressed) {
    int page = int_max(chat->shown - 1, 1);
    switch (pressed) {
    case SDL_SCANCODE_UP: return 1;
    case SDL_SCANCODE_DOWN: return -1;
    case KEY_WHEEL_UP: return int_min(WHEEL_LINES, page);
    case KEY_WHEEL_DOWN: return -int_min(WHEEL_LINES, page);
    case SDL_SCANCODE_PAGEUP:
    case KEY_PAD_LEFT_BUMPER: return page;
    case SDL_SCANCODE_PAGEDOWN:
    case KEY_PAD_RIGHT_BUMPER: return -page;
    default: return 0;
    }
}

static void scroll(chat *chat, int lines) {
    int furthest = int_max(chat->count - int_max(chat->shown, 1), chat->newer);
    chat->newer = int_clamp(chat->newer + lines, 0, furthest);
}

void chat_drag(chat *chat, float distance) {
    chat->dragged += distance;
    scroll(chat, (int)(chat->dragged / DRAG_A_LINE));
    chat->dragged = fmodf(chat->dragged, DRAG_A_LINE);
}

void chat_press(chat *chat, net_client *client, key pressed, double now) {
    scroll(chat, lines_to_scroll(chat, pressed));
    field_result result = text_field_press(&chat->draft, pressed);
    if (result == FIELD_EDITING)
        return;
    const char *text = chat->draft.text;
    if (result == FIELD_ENTERED) {
        net_client_say(client, text, chat->team_only);
        if (text[strspn(text, " ")] == '/')
            chat->replies_until = now + REPLY_SECONDS;
    }
    chat->open = false;
    chat->newer = 0;
    chat->draft = (text_field){0};
}

/* Draws a line at the foot of `area`, and returns its height. It wraps unless it is `cut`. */
static float draw_line_in(const gui_context *gui, rect area, const chat_line *line, bool cut) {
    float bottom = rect_bottom(area), font = gui->compact ? 13 : line->is_reply ? REPLY_FONT : FONT;
    float name_room = area.width / 2;
    const message_chat *chat = &line->chat;
    text_style name_style = bold(font, line->paint, ALIGN_LEFT);
    text_style style = plain(font, chat->team_only ? GUI_GREEN : GUI_WHITE, ALIGN_LEFT);
    char speaker[NAME_SIZE + 16];
    const char *role = *chat->name && !chat->from ? "[Watching] "
                       : chat->team_only          ? "[Team] "
                                                  : "";
    SDL_snprintf(speaker, sizeof speaker, "%s%s", role, chat->name);
    float indent = *speaker ? fminf(gui_width(gui, name_style, speaker), name_room) + 8 : 0;
    float room = area.width - 20 - indent;
    float padding = line->is_reply ? 0 : 2;

    gui_context invisible = gui_faded(gui, 0);
    float height =
        gui_paragraph(&invisible, (point){0}, style, room, cut ? "…" : chat->text) + 2 * padding;
    float width = indent + fminf(gui_width(gui, style, chat->text), room) + 20;
    point at = {area.x + 10, bottom - height + padding + style.size * 0.66F};
    gui_fill(gui, (rect){area.x, bottom - height, width, height},
             colour_faded(GUI_NIGHT, line->is_reply ? 0.94F : 0.7F));
    gui_fill(gui, (rect){area.x, bottom - height, 2, height}, line->paint);
    gui_text_within(gui, at, name_style, name_room, speaker);
    (cut ? gui_text_within : gui_paragraph)(gui, (point){at.x + indent, at.y}, style, room,
                                            chat->text);
    return height + padding;
}

static float draw_line(const gui_context *gui, float bottom, const chat_line *line) {
    return draw_line_in(gui, (rect){HUD_MARGIN, 0, line->is_reply ? REPLY_WIDTH : WIDTH, bottom},
                        line, false);
}

/* Says how many lines are out of sight, and which key shows them. Returns the width. */
static float draw_scroll_hint(const gui_context *gui, point at, const char *label, int count,
                              const char *which) {
    char text[32];
    SDL_snprintf(text, sizeof text, "%d %s", count, which);
    gui_context invisible = gui_faded(gui, 0);
    float width = gui_hint(&invisible, at, label, text);
    gui_fill(gui, (rect){at.x, at.y - 12, width - 8, 24}, colour_faded(GUI_NIGHT, 0.94F));
    return gui_hint(gui, (point){at.x + 2, at.y}, label, text);
}

static void draw_draft(const chat *chat, const hud_context *hud, rect area) {
    const gui_context *gui = hud->gui;
    bool on_pad = hud->frontend->devices.on_pad;
    point at = {area.x + 12, rect_centre(area).y};
    gui_panel(gui, "plate", area, GUI_WHITE);
    at.x +=
        10 + gui_text(gui, at, bold(TEXT_SMALL, chat->team_only ? GUI_GREEN : GUI_GOLD, ALIGN_LEFT),
                      "%s", chat->team_only ? "TEAM" : "ALL");
    gui_field(gui, at, plain(FONT, GUI_WHITE, ALIGN_LEFT), area.x + area.width - 12 - at.x,
              &chat->draft);
    if (gui->compact)
        return;
    at.x = area.x + area.width + 10;
    int older = chat->count - chat->newer - chat->shown;
    if (older > 0)
        at.x += draw_scroll_hint(gui, at, on_pad ? "LB" : "PgUp", older, "older");
    if (chat->newer > 0)
        at.x += draw_scroll_hint(gui, at, on_pad ? "RB" : "PgDn", chat->newer, "newer");
    if (on_pad)
        gui_text(gui, at, plain(TEXT_SMALL, GUI_WHITE, ALIGN_LEFT), TEXT_FIELD_PAD_HELP);
}

static gui_context gui_for_line(const chat *chat, const gui_context *gui, const chat_line *line) {
    return chat->open ? *gui : gui_timed(gui, line->at, SECONDS_SHOWN);
}

/* A reply that is too long for the screen says how to read its start. */
static void draw_cut_reply(const chat *chat, const hud_context *hud, float bottom) {
    int hidden = 0;
    while (chat->shown + hidden < chat->count && chat->lines[chat->shown + hidden].is_reply &&
           gui_for_line(chat, hud->gui, &chat->lines[chat->shown + hidden]).opacity > 0)
        hidden++;
    if (hidden > 0 && chat->shown > 0 && chat->lines[chat->shown - 1].is_reply)
        draw_scroll_hint(hud->gui, (point){HUD_MARGIN, bottom - HINT_HEIGHT / 2.0F},
                         frontend_key_label(hud->frontend, COMMAND_CHAT), hidden,
                         "more: scroll up");
}

void chat_draw(chat *chat, const hud_context *hud, float top, float bottom, bool under_scores) {
    rect draft = {HUD_MARGIN, bottom - DRAFT_HEIGHT, WIDTH, DRAFT_HEIGHT};
    if (chat->open)
        bottom -= DRAFT_HEIGHT + 6;
    gui_context invisible = gui_faded(hud->gui, 0);
    for (chat->shown = 0; chat->newer + chat->shown < chat->count; chat->shown++) {
        const chat_line *line = &chat->lines[chat->newer + chat->shown];
        gui_context gui = gui_for_line(chat, hud->gui, line);
        if (gui.opacity <= 0 ||
            (!chat->open && !line->is_reply && chat->shown >= LINES_WHILE_CLOSED))
            break;
        /* One line always shows, however little room there is. */
        float limit = !line->is_reply               ? top
                      : under_scores && !chat->open ? top + HINT_HEIGHT
                                                    : HINT_HEIGHT;
        if (chat->shown > 0 && bottom - draw_line(&invisible, bottom, line) < limit)
            break;
        bottom -= draw_line(&gui, bottom, line);
    }
    if (chat->open)
        draw_draft(chat, hud, draft);
    else
        draw_cut_reply(chat, hud, bottom);
}

void chat_draw_closed(const chat *chat, const gui_context *screen, rect room) {
    for (int i = 0; i < chat->count && room.height >= CHAT_LINE; i++, room.height -= CHAT_LINE) {
        gui_context gui = gui_for_line(chat, screen, &chat->lines[i]);
        draw_line_in(&gui, room, &chat->lines[i], true);
    }
}

void chat_draw_open(chat *chat, const hud_context *hud) {
    const gui_context *gui = hud->gui;
    gui_context invisible = gui_faded(gui, 0);
    rect buttons = touch_layout_area(gui->size, TOUCH_AUDIENCE);
    rect room =
        is_portrait(gui->size)
            ? (rect){TOUCH_MARGIN, rect_bottom(buttons) + 4, gui->size.x - 2 * TOUCH_MARGIN, 0}
            : (rect){TOUCH_MARGIN, buttons.y + 2, buttons.x - 2 * TOUCH_MARGIN, 0};
    const chat_line *newest = &chat->lines[chat->newer];
    for (chat->shown = 0; chat->newer + chat->shown < chat->count; chat->shown++) {
        float height = draw_line_in(&invisible, room, newest + chat->shown, false);
        if (chat->shown > 0 && rect_bottom(room) + height > gui->size.y * 0.55F)
            break;
        room.height += height;
    }
    gui_dim_screen(gui, 0.6F);
    for (int i = 0; i < chat->shown; i++)
        room.height -= draw_line_in(gui, room, newest + i, false);
    draw_draft(chat, hud,
               (rect){TOUCH_MARGIN, TOUCH_MARGIN, gui->size.x - 2 * TOUCH_MARGIN, FINGER});
}
