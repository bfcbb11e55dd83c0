#include "client/ui/hud/vote_cards.h"

#include "client/ui/gui/map_thumbnail.h"

enum { WIDTH_MAX = 280, HEIGHT_MAX = 390, PIPS_MAX = 8 };

int vote_cards_columns(rect room, int count) {
    return room.height > room.width ? 2 : int_max(count, 1);
}

rect vote_cards_area(rect room, int count, int card) {
    int columns = vote_cards_columns(room, count), lines = (count + columns - 1) / columns;
    int column = (card - 1) % columns, line = (card - 1) / columns;
    float gap = room.width < 900 ? 8 : 16;
    point pitch = {fminf((room.width + gap) / (float)columns, WIDTH_MAX + gap),
                   fminf((room.height + gap) / (float)int_max(lines, 1), HEIGHT_MAX + gap)};
    rect all = rect_around(rect_centre(room), pitch.x * (float)columns - gap,
                           pitch.y * (float)lines - gap);
    return (rect){all.x + pitch.x * (float)column, all.y + pitch.y * (float)line, pitch.x - gap,
                  pitch.y - gap};
}

static void draw_picture(const gui_context *gui, rect area, const map_sketch *sketch,
                         const ballot_card *card) {
    colour accent = ui_text_mode_colour(card->mode);
    gui_fill(gui, area, colour_mix(GUI_NIGHT, accent, 0.04F));
    rng stars = {(uint64_t)area.x};
    for (int i = 0; i < 30; i++) {
        point at = {(float)rng_below(&stars, 97) + 1, (float)rng_below(&stars, 97) + 1};
        gui_marker(gui, "disc",
                   (point){area.x + at.x * area.width / 100, area.y + at.y * area.height / 100}, 2,
                   0, colour_faded(GUI_WHITE, 0.15F + 0.012F * (float)i));
    }
    if (sketch->size.x > 0 && sketch->size.y > 0)
        map_thumbnail_draw(gui, rect_grown(area, -6), (map_thumbnail){sketch->size, sketch->kinds},
                           accent);
    else
        gui_image(gui, "icon", "base", rect_centre(area), area.height * 0.5F, accent);
    gui_fill(gui, (rect){area.x, rect_bottom(area), area.width, 2}, accent);
}

/* A few voters have a pip each, and a crowd has a bar. */
static void draw_count(const gui_context *gui, rect line, const ballot *ballot, int32_t votes) {
    int pips = ballot->voters <= PIPS_MAX ? ballot->voters : 0;
    gui_text(gui, (point){rect_right(line), rect_centre(line).y},
             bold(line.height, votes ? GUI_WHITE : GUI_FAINT, ALIGN_RIGHT), "%d", votes);
    rect bar = {line.x, rect_centre(line).y - 4, line.width - (pips ? 24.0F : 50.0F), 8};
    if (!pips)
        gui_bar(gui, bar, (float)votes / (float)int_max(ballot->voters, 1), GUI_GOLD);
    for (int i = 0; i < pips; i++) {
        float pitch = (bar.width + 4) / (float)pips;
        gui_bar(gui, (rect){bar.x + pitch * (float)i, bar.y, pitch - 4, bar.height}, i < votes,
                GUI_GOLD);
    }
}

/* Every card has room for the longest, so that their parts are level. */
static float height_of_goals(const gui_context *gui, const ballot *ballot, text_style style,
                             float room) {
    gui_context invisible = gui_faded(gui, 0);
    float height = 0;
    for (int i = 0; i < ballot->count; i++)
        height = fmaxf(height,
                       gui_paragraph(&invisible, (point){0}, style, room, ballot->cards[i].goal));
    return height;
}

static void draw_card(const hud_context *hud, rect area, int number, bool has_focus) {
    const gui_context *gui = hud->gui;
    const social_link *social = net_client_get_social(hud->client);
    const ballot *ballot = &social->ballot;
    const ballot_card *card = &ballot->cards[number - 1];
    bool is_small = area.width < 220 || area.height < 300, is_chosen = ballot->chosen == number;
    float inset = is_small ? 10 : 16, title = is_small ? 18 : 26, count = is_small ? 17 : 22;
    colour accent = ui_text_mode_colour(card->mode);
    text_style style = plain(is_small ? 12 : TEXT_SMALL, GUI_DIM, ALIGN_LEFT);
    float room = area.width - 2 * inset, goal = height_of_goals(gui, ballot, style, room);
    goal = goal < 0.3F * area.height ? goal : 0;
    rect picture = {area.x + 6, area.y + 6, area.width - 12,
                    area.height - title - count - goal - 60};
    gui_panel(gui, "fill", area, GUI_NIGHT);
    gui_panel(gui, "plate", area, GUI_WHITE);
    draw_picture(gui, picture, &social->sketches[number - 1], card);

    point at = {area.x + inset, rect_bottom(picture) + 9 + title / 2};
    gui_text_within(gui, at, bold(title, GUI_WHITE, ALIGN_LEFT), room,
                    ui_text_upper_case(card->mode).text);
    at.y += title / 2 + 10;
    long_text map;
    SDL_snprintf(map.text, sizeof map.text, "%s%s", card->map, card->is_repeat ? "  ·  again" : "");
    gui_text_within(gui, at, bold(is_small ? 13 : 15, accent, ALIGN_LEFT), room, map.text);
    if (goal > 0)
        gui_paragraph(gui, (point){at.x, at.y + style.size + 8}, style, room, card->goal);
    draw_count(gui, (rect){at.x, rect_bottom(area) - count - 10, room, count}, ballot, card->votes);

    if (is_chosen || has_focus)
        gui_panel(gui, "frame", area, is_chosen ? GUI_GOLD : GUI_WHITE);
    if (is_chosen) {
        point badge = {rect_right(area) - 22, area.y + 22};
        gui_round(gui, "disc", badge, 26, 0, GUI_GOLD);
        gui_image(gui, "callout", "yes", badge, 16, GUI_NIGHT);
    }
    if (ballot->may_vote && devices_on_mouse(&hud->frontend->devices))
        gui_key(gui, (point){area.x + 11, area.y + 21}, ALIGN_LEFT, ui_text_number(number).text);
    if (ballot->leader == number)
        gui_tag(gui, (point){rect_centre(area).x, area.y + 2},
                (text_style){12, GUI_NIGHT, ALIGN_CENTRE, .bold = true}, GUI_GOLD,
                ballot->voted >= ballot->voters || ballot->voted == 0 ? "UP NEXT" : "LEADING");
}

void vote_cards_draw(const hud_context *hud, rect room, int focus, double shown_at) {
    int count = net_client_get_social(hud->client)->ballot.count;
    for (int card = 1; card <= count; card++) {
        float arrived = gui_ease(hud->gui, shown_at + 0.07 * (card - 1), 0.3);
        gui_context gui = gui_faded(hud->gui, arrived);
        rect area = vote_cards_area(room, count, card);
        area.y += 24 * (1 - arrived) - (card == focus ? 5.0F : 0);
        draw_card(HUD_WITH(hud, &gui), area, card, card == focus);
    }
}
