#include "client/ui/hud/chat.h"

enum { WIDTH = 380, FONT = 15, SECONDS_SHOWN = 12, LINES_WHILE_CLOSED = 7 };
enum { REPLY_WIDTH = 760, REPLY_FONT = 14, REPLY_SECONDS = 2 };
enum { DRAFT_HEIGHT = 30, HINT_HEIGHT = 26, WHEEL_LINES = 3 };

void chat_hear(chat *talk, const hud_frame *hud, const message_chat *chat) {
    double now = hud->ink->time;
    memmove(&talk->lines[1], &talk->lines[0], sizeof talk->lines - sizeof(chat_line));
    talk->lines[0] =
        (chat_line){now, *chat, chat->from ? hud_person_of(hud, chat->from).paint : INK_DIM,
                    .is_reply = !*chat->name && now < talk->replies_until};
    talk->count = int_min(talk->count + 1, CHAT_LINES);
    /* What is being read stays where it is. */
    if (talk->newer > 0)
        talk->newer = int_min(talk->newer + 1, talk->count - 1);
}

void chat_update(chat *chat, const hud_frame *hud) {
    if (!hud->client)
        return;
    const net_client_news *news = net_client_get_news(hud->client);
    for (int i = 0; i < news->chat.count; i++)
        chat_hear(chat, hud, &news->chat.items[i]);
    if (news->chat.count > 0)
        sound_play_ui(hud->home->mixer, UI_SOUND_CHAT);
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

void chat_press(chat *chat, net_client *client, key pressed, double now) {
    int furthest = int_max(chat->count - int_max(chat->shown, 1), chat->newer);
    chat->newer = int_clamp(chat->newer + lines_to_scroll(chat, pressed), 0, furthest);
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

/* With its foot at `bottom`. Returns its height. */
static float draw_line(const pen *ink, float bottom, const chat_line *line) {
    const message_chat *chat = &line->chat;
    text_style name_style = bold(FONT, line->paint, ALIGN_LEFT);
    text_style style = plain(line->is_reply ? REPLY_FONT : FONT,
                             chat->team_only ? INK_GREEN : INK_WHITE, ALIGN_LEFT);
    char speaker[NAME_SIZE + 16];
    SDL_snprintf(speaker, sizeof speaker, "%s%s", chat->team_only ? "[Team] " : "", chat->name);
    float indent = *speaker ? fminf(pen_width(ink, name_style, speaker), WIDTH / 2.0F) + 8 : 0;
    float room = (float)(line->is_reply ? REPLY_WIDTH : WIDTH) - 20 - indent;
    float padding = line->is_reply ? 0 : 2;

    pen unseen = pen_faded(ink, 0);
    float height = pen_paragraph(&unseen, (point){0}, style, room, chat->text) + 2 * padding;
    float width = indent + fminf(pen_width(ink, style, chat->text), room) + 20;
    point at = {HUD_MARGIN + 10, bottom - height + padding + style.size * 0.66F};
    pen_fill(ink, (rect){HUD_MARGIN, bottom - height, width, height},
             colour_faded(INK_NIGHT, line->is_reply ? 0.94F : 0.7F));
    pen_fill(ink, (rect){HUD_MARGIN, bottom - height, 2, height}, line->paint);
    pen_text_within(ink, at, name_style, WIDTH / 2.0F, speaker);
    pen_paragraph(ink, (point){at.x + indent, at.y}, style, room, chat->text);
    return height + padding;
}

/* Says how many lines are out of sight, and which key shows them. Returns the width. */
static float draw_scroll_hint(const pen *ink, point at, const char *label, int count,
                              const char *which) {
    char text[32];
    SDL_snprintf(text, sizeof text, "%d %s", count, which);
    pen unseen = pen_faded(ink, 0);
    float width = pen_hint(&unseen, at, label, text);
    pen_fill(ink, (rect){at.x, at.y - 12, width - 8, 24}, colour_faded(INK_NIGHT, 0.94F));
    return pen_hint(ink, (point){at.x + 2, at.y}, label, text);
}

static void draw_draft(const chat *chat, const hud_frame *hud, rect area) {
    const pen *ink = hud->ink;
    bool on_pad = hud->home->devices.on_pad;
    point at = {area.x + 12, rect_centre(area).y};
    pen_panel(ink, "plate", area, INK_WHITE);
    at.x +=
        10 + pen_text(ink, at, bold(TEXT_SMALL, chat->team_only ? INK_GREEN : INK_GOLD, ALIGN_LEFT),
                      "%s", chat->team_only ? "TEAM" : "ALL");
    pen_field(ink, at, plain(FONT, INK_WHITE, ALIGN_LEFT), area.x + area.width - 12 - at.x,
              &chat->draft);
    at.x = area.x + area.width + 10;
    int older = chat->count - chat->newer - chat->shown;
    if (older > 0)
        at.x += draw_scroll_hint(ink, at, on_pad ? "LB" : "PgUp", older, "older");
    if (chat->newer > 0)
        at.x += draw_scroll_hint(ink, at, on_pad ? "RB" : "PgDn", chat->newer, "newer");
    if (on_pad)
        pen_text(ink, at, plain(TEXT_SMALL, INK_WHITE, ALIGN_LEFT), TEXT_FIELD_PAD_HELP);
}

static pen pen_for(const chat *chat, const pen *ink, const chat_line *line) {
    return chat->open ? *ink : pen_passing(ink, line->at, SECONDS_SHOWN);
}

/* A reply that is too long for the screen says how to read its start. */
static void draw_cut_reply(const chat *chat, const hud_frame *hud, float bottom) {
    int hidden = 0;
    while (chat->shown + hidden < chat->count && chat->lines[chat->shown + hidden].is_reply &&
           pen_for(chat, hud->ink, &chat->lines[chat->shown + hidden]).opacity > 0)
        hidden++;
    if (hidden > 0 && chat->shown > 0 && chat->lines[chat->shown - 1].is_reply)
        draw_scroll_hint(hud->ink, (point){HUD_MARGIN, bottom - HINT_HEIGHT / 2.0F},
                         shell_key_label(hud->home, COMMAND_CHAT), hidden, "more: scroll up");
}

void chat_draw(chat *chat, const hud_frame *hud, float top, float bottom, bool under_scores) {
    rect draft = {HUD_MARGIN, bottom - DRAFT_HEIGHT, WIDTH, DRAFT_HEIGHT};
    if (chat->open)
        bottom -= DRAFT_HEIGHT + 6;
    pen unseen = pen_faded(hud->ink, 0);
    for (chat->shown = 0; chat->newer + chat->shown < chat->count; chat->shown++) {
        const chat_line *line = &chat->lines[chat->newer + chat->shown];
        pen ink = pen_for(chat, hud->ink, line);
        if (ink.opacity <= 0 ||
            (!chat->open && !line->is_reply && chat->shown >= LINES_WHILE_CLOSED))
            break;
        /* One line always shows, however little room there is. */
        float limit = !line->is_reply               ? top
                      : under_scores && !chat->open ? top + HINT_HEIGHT
                                                    : HINT_HEIGHT;
        if (chat->shown > 0 && bottom - draw_line(&unseen, bottom, line) < limit)
            break;
        bottom -= draw_line(&ink, bottom, line);
    }
    if (chat->open)
        draw_draft(chat, hud, draft);
    else
        draw_cut_reply(chat, hud, bottom);
}
