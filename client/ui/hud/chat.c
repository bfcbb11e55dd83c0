#include "client/ui/hud/chat.h"

#include "client/ui/input/text_field.h"

enum { WIDTH = 380, SECONDS_SHOWN = 12, FONT = 15 };

void chat_hear(chat *talk, const hud_frame *hud, const message_chat *said) {
    memmove(&talk->lines[1], &talk->lines[0], sizeof talk->lines - sizeof(chat_line));
    talk->lines[0] = (chat_line){hud->ink->time, *said,
                                 said->from ? hud_person_of(hud, said->from).paint : INK_DIM};
}

void chat_update(chat *talk, const hud_frame *hud) {
    if (!hud->link)
        return;
    const uplink_news *news = uplink_get_news(hud->link);
    for (int i = 0; i < news->chat.count; i++)
        chat_hear(talk, hud, &news->chat.items[i]);
    if (news->chat.count > 0)
        sound_play_ui(hud->home->mixer, UI_SOUND_CHAT);
}

void chat_press(chat *talk, uplink *link, key pressed) {
    field_result result = text_field_press(talk->draft, sizeof talk->draft, pressed);
    if (result == FIELD_EDITING)
        return;
    if (result == FIELD_ENTERED && *talk->draft)
        uplink_say(link, talk->draft, talk->team_only);
    talk->open = false;
    *talk->draft = '\0';
}

/* With its foot at `bottom`. Returns its height. */
static float draw_line(const pen *ink, float bottom, const chat_line *line) {
    const message_chat *said = &line->said;
    text_style name_style = bold(FONT, line->paint, ALIGN_LEFT);
    text_style style = plain(FONT, said->team_only ? INK_GREEN : INK_WHITE, ALIGN_LEFT);
    char speaker[NAME_SIZE + 16];
    SDL_snprintf(speaker, sizeof speaker, "%s%s", said->team_only ? "[Team] " : "", said->name);
    float indent = *speaker ? fminf(pen_width(ink, name_style, speaker), WIDTH / 2.0F) + 8 : 0;
    float room = WIDTH - 20 - indent;

    pen unseen = pen_faded(ink, 0);
    float height = pen_paragraph(&unseen, (point){0}, style, room, said->text) + 4;
    float width = indent + fminf(pen_width(ink, style, said->text), room) + 20;
    point at = {HUD_MARGIN + 10, bottom - height + 12};
    pen_fill(ink, (rect){HUD_MARGIN, bottom - height, width, height},
             colour_faded(INK_NIGHT, 0.7F));
    pen_fill(ink, (rect){HUD_MARGIN, bottom - height, 2, height}, line->paint);
    pen_text_within(ink, at, name_style, WIDTH / 2.0F, speaker);
    pen_paragraph(ink, (point){at.x + indent, at.y}, style, room, said->text);
    return height + 2;
}

static void draw_draft(const chat *talk, const hud_frame *hud, rect area) {
    const pen *ink = hud->ink;
    point at = {area.x + 12, rect_centre(area).y};
    pen_panel(ink, "plate", area, INK_WHITE);
    at.x +=
        10 + pen_text(ink, at, bold(TEXT_SMALL, talk->team_only ? INK_GREEN : INK_GOLD, ALIGN_LEFT),
                      "%s", talk->team_only ? "TEAM" : "ALL");
    pen_field(ink, at, plain(FONT, INK_WHITE, ALIGN_LEFT), area.x + area.width - 12 - at.x,
              talk->draft);
    if (hud->home->hands.on_pad)
        pen_text(ink, (point){area.x + area.width + 10, at.y},
                 plain(TEXT_SMALL, INK_WHITE, ALIGN_LEFT), TEXT_FIELD_PAD_HELP);
}

void chat_draw(const chat *talk, const hud_frame *hud) {
    float bottom = hud->ink->size.y - HUD_MARGIN - HUD_FOOT - 10;
    if (talk->open) {
        draw_draft(talk, hud, (rect){HUD_MARGIN, bottom - 30, WIDTH, 30});
        bottom -= 36;
    }
    for (int i = 0; i < CHAT_LINES && *talk->lines[i].said.text && bottom > 260; i++) {
        pen ink = talk->open ? *hud->ink : pen_passing(hud->ink, talk->lines[i].at, SECONDS_SHOWN);
        if (ink.opacity > 0)
            bottom -= draw_line(&ink, bottom, &talk->lines[i]);
    }
}
