#include "client/ui/hud/chat.h"

enum { WIDTH = 380, FONT = 15, SECONDS_SHOWN = 12, LINES_WHILE_CLOSED = 7 };
enum { REPLY_WIDTH = 760, REPLY_FONT = 14, REPLY_SECONDS = 2 };
enum { DRAFT_HEIGHT = 30, HINT_HEIGHT = 26, WHEEL_LINES = 3 };

void chat_hear(chat *talk, const hud_frame *hud, const message_chat *said) {
    double now = hud->ink->time;
    memmove(&talk->lines[1], &talk->lines[0], sizeof talk->lines - sizeof(chat_line));
    talk->lines[0] =
        (chat_line){now, *said, said->from ? hud_person_of(hud, said->from).paint : INK_DIM,
                    .is_reply = !*said->name && now < talk->replies_until};
    talk->count = int_min(talk->count + 1, CHAT_LINES);
    /* What is being read stays where it is. */
    if (talk->newer > 0)
        talk->newer = int_min(talk->newer + 1, talk->count - 1);
}

void chat_update(chat *talk, const hud_frame *hud) {
    if (!hud->link)
        return;
    const net_client_news *news = net_client_get_news(hud->link);
    for (int i = 0; i < news->chat.count; i++)
        chat_hear(talk, hud, &news->chat.items[i]);
    if (news->chat.count > 0)
        sound_play_ui(hud->home->mixer, UI_SOUND_CHAT);
}

void chat_open(chat *talk, bool team_only) {
    talk->open = true;
    talk->team_only = team_only;
    talk->draft = text_field_create("", CHAT_SIZE);
}

static int lines_to_scroll(const chat *talk, key pressed) {
    int page = int_max(talk->shown - 1, 1);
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

void chat_press(chat *talk, net_client *link, key pressed, double now) {
    int furthest = int_max(talk->count - int_max(talk->shown, 1), talk->newer);
    talk->newer = int_clamp(talk->newer + lines_to_scroll(talk, pressed), 0, furthest);
    field_result result = text_field_press(&talk->draft, pressed);
    if (result == FIELD_EDITING)
        return;
    const char *text = talk->draft.text;
    if (result == FIELD_ENTERED) {
        net_client_say(link, text, talk->team_only);
        if (text[strspn(text, " ")] == '/')
            talk->replies_until = now + REPLY_SECONDS;
    }
    talk->open = false;
    talk->newer = 0;
    talk->draft = (text_field){0};
}

/* With its foot at `bottom`. Returns its height. */
static float draw_line(const pen *ink, float bottom, const chat_line *line) {
    const message_chat *said = &line->said;
    text_style name_style = bold(FONT, line->paint, ALIGN_LEFT);
    text_style style = plain(line->is_reply ? REPLY_FONT : FONT,
                             said->team_only ? INK_GREEN : INK_WHITE, ALIGN_LEFT);
    char speaker[NAME_SIZE + 16];
    SDL_snprintf(speaker, sizeof speaker, "%s%s", said->team_only ? "[Team] " : "", said->name);
    float indent = *speaker ? fminf(pen_width(ink, name_style, speaker), WIDTH / 2.0F) + 8 : 0;
    float room = (float)(line->is_reply ? REPLY_WIDTH : WIDTH) - 20 - indent;
    float padding = line->is_reply ? 0 : 2;

    pen unseen = pen_faded(ink, 0);
    float height = pen_paragraph(&unseen, (point){0}, style, room, said->text) + 2 * padding;
    float width = indent + fminf(pen_width(ink, style, said->text), room) + 20;
    point at = {HUD_MARGIN + 10, bottom - height + padding + style.size * 0.66F};
    pen_fill(ink, (rect){HUD_MARGIN, bottom - height, width, height},
             colour_faded(INK_NIGHT, line->is_reply ? 0.94F : 0.7F));
    pen_fill(ink, (rect){HUD_MARGIN, bottom - height, 2, height}, line->paint);
    pen_text_within(ink, at, name_style, WIDTH / 2.0F, speaker);
    pen_paragraph(ink, (point){at.x + indent, at.y}, style, room, said->text);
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

static void draw_draft(const chat *talk, const hud_frame *hud, rect area) {
    const pen *ink = hud->ink;
    bool on_pad = hud->home->hands.on_pad;
    point at = {area.x + 12, rect_centre(area).y};
    pen_panel(ink, "plate", area, INK_WHITE);
    at.x +=
        10 + pen_text(ink, at, bold(TEXT_SMALL, talk->team_only ? INK_GREEN : INK_GOLD, ALIGN_LEFT),
                      "%s", talk->team_only ? "TEAM" : "ALL");
    pen_field(ink, at, plain(FONT, INK_WHITE, ALIGN_LEFT), area.x + area.width - 12 - at.x,
              &talk->draft);
    at.x = area.x + area.width + 10;
    int older = talk->count - talk->newer - talk->shown;
    if (older > 0)
        at.x += draw_scroll_hint(ink, at, on_pad ? "LB" : "PgUp", older, "older");
    if (talk->newer > 0)
        at.x += draw_scroll_hint(ink, at, on_pad ? "RB" : "PgDn", talk->newer, "newer");
    if (on_pad)
        pen_text(ink, at, plain(TEXT_SMALL, INK_WHITE, ALIGN_LEFT), TEXT_FIELD_PAD_HELP);
}

static pen pen_for(const chat *talk, const pen *ink, const chat_line *line) {
    return talk->open ? *ink : pen_passing(ink, line->at, SECONDS_SHOWN);
}

/* A reply that is too long for the screen says how to read its start. */
static void draw_cut_reply(const chat *talk, const hud_frame *hud, float bottom) {
    int hidden = 0;
    while (talk->shown + hidden < talk->count && talk->lines[talk->shown + hidden].is_reply &&
           pen_for(talk, hud->ink, &talk->lines[talk->shown + hidden]).opacity > 0)
        hidden++;
    if (hidden > 0 && talk->shown > 0 && talk->lines[talk->shown - 1].is_reply)
        draw_scroll_hint(hud->ink, (point){HUD_MARGIN, bottom - HINT_HEIGHT / 2.0F},
                         shell_key_label(hud->home, COMMAND_CHAT), hidden, "more: scroll up");
}

void chat_draw(chat *talk, const hud_frame *hud, float top, float bottom, bool under_scores) {
    rect draft = {HUD_MARGIN, bottom - DRAFT_HEIGHT, WIDTH, DRAFT_HEIGHT};
    if (talk->open)
        bottom -= DRAFT_HEIGHT + 6;
    pen unseen = pen_faded(hud->ink, 0);
    for (talk->shown = 0; talk->newer + talk->shown < talk->count; talk->shown++) {
        const chat_line *line = &talk->lines[talk->newer + talk->shown];
        pen ink = pen_for(talk, hud->ink, line);
        if (ink.opacity <= 0 ||
            (!talk->open && !line->is_reply && talk->shown >= LINES_WHILE_CLOSED))
            break;
        /* One line always shows, however little room there is. */
        float limit = !line->is_reply               ? top
                      : under_scores && !talk->open ? top + HINT_HEIGHT
                                                    : HINT_HEIGHT;
        if (talk->shown > 0 && bottom - draw_line(&unseen, bottom, line) < limit)
            break;
        bottom -= draw_line(&ink, bottom, line);
    }
    if (talk->open)
        draw_draft(talk, hud, draft);
    else
        draw_cut_reply(talk, hud, bottom);
}
