#include "client/ui/menu/browser_art.h"

#include <stdio.h>

#include "client/ui/words.h"
#include "common/base/text.h"

enum { HEADINGS = 24, ROW_HEIGHT = 34, ROWS_MAX = 8, GAP = 10, BARS = 4 };

/* Left edges, as shares of a row's width. */
static const float map_at = 0.43F, mode_at = 0.61F, players_at = 0.745F, ping_at = 0.895F;

static point column(rect row, float share) {
    return (point){row.x + row.width * share, rect_centre(row).y};
}

static int rows_within(float height) {
    return int_clamp((int)((height - HEADINGS - GAP) / ROW_HEIGHT), 1, ROWS_MAX);
}

float browser_height(float available) {
    return (float)(HEADINGS + rows_within(available) * ROW_HEIGHT + GAP);
}

static void draw_headings(const pen *ink, rect row) {
    text_style style = bold(12, colour_faded(INK_DIM, 0.8F), ALIGN_LEFT);
    pen_text(ink, column(row, BROWSER_STAR_WIDTH / row.width), style, "SERVER");
    pen_text(ink, column(row, map_at), style, "MAP");
    pen_text(ink, column(row, mode_at), style, "MODE");
    pen_text(ink, column(row, players_at), style, "PLAYERS");
    pen_text(ink, column(row, ping_at), style, "PING");
}

static void draw_padlock(const pen *ink, point at) {
    pen_fill(ink, (rect){at.x - 6, at.y - 1, 12, 9}, INK_GOLD);
    pen_fill(ink, (rect){at.x - 4, at.y - 6, 2, 5}, INK_GOLD);
    pen_fill(ink, (rect){at.x + 2, at.y - 6, 2, 5}, INK_GOLD);
    pen_fill(ink, (rect){at.x - 3, at.y - 8, 6, 2}, INK_GOLD);
    pen_fill(ink, (rect){at.x - 1, at.y + 2, 2, 4}, INK_NIGHT);
}

/* From the right. Returns the width, with a gap. */
static float draw_tag(const pen *ink, point at, const char *text, colour tint) {
    text_style style = bold(11, tint, ALIGN_CENTRE);
    float width = pen_width(ink, style, text) + 14;
    point middle = {at.x - width / 2, at.y};
    pen_panel(ink, "fill", rect_around(middle, width, 18), colour_faded(tint, 0.16F));
    pen_text(ink, middle, style, "%s", text);
    return width + 6;
}

static void draw_name(const pen *ink, rect row, const server_entry *entry, colour tint) {
    point start = column(row, BROWSER_STAR_WIDTH / row.width), end = column(row, map_at);
    end.x -= 14;
    if (entry->on_lan)
        end.x -= draw_tag(ink, end, "LAN", INK_CYAN);
    if (browser_obstacle(entry))
        end.x -= draw_tag(ink, end, "OTHER VERSION", INK_RED);
    if (entry->status.needs_password) {
        draw_padlock(ink, (point){end.x - 8, end.y});
        end.x -= 22;
    }
    pen_text_within(ink, start, bold(TEXT_BODY, tint, ALIGN_LEFT), end.x - start.x,
                    *entry->status.name ? entry->status.name
                                        : server_address_without_key(entry->address).text);
}

static void draw_players(const pen *ink, point at, float room, const server_status *facts) {
    colour tint = facts->players >= facts->places ? INK_RED
                  : facts->players > 0            ? INK_WHITE
                                                  : INK_DIM;
    char text[32];
    snprintf(text, sizeof text, "%d / %d", facts->players, facts->places);
    float used = pen_text_within(ink, at, bold(15, tint, ALIGN_LEFT), room, text) + 6;
    text_style small = plain(12, INK_DIM, ALIGN_LEFT);
    snprintf(text, sizeof text, "+%d bot%s", facts->bots, facts->bots == 1 ? "" : "s");
    if (facts->bots > 0 && used + pen_width(ink, small, text) <= room)
        pen_text(ink, (point){at.x + used, at.y + 1}, small, "%s", text);
}

static void draw_ping(const pen *ink, point at, double round_trip) {
    int ms = int_clamp((int)ceil(round_trip * 1000), 1, 999);
    int lit = 1 + (ms < 200) + (ms < 120) + (ms < 60);
    colour tint = lit > 2 ? INK_GREEN : lit > 1 ? INK_GOLD : INK_RED;
    for (int bar = 0; bar < BARS; bar++) {
        float height = 4 + 3 * (float)bar;
        pen_fill(ink, (rect){at.x + 5 * (float)bar, at.y + 6 - height, 3, height},
                 bar < lit ? tint : INK_FAINT);
    }
    pen_text(ink, (point){at.x + 26, at.y}, plain(15, INK_WHITE, ALIGN_LEFT), "%d ms", ms);
}

static void draw_status(const pen *ink, rect row, const server_entry *entry) {
    static const char *const excuses[] = {[SERVER_ENTRY_ASKING] = "Asking…",
                                          [SERVER_ENTRY_SILENT] = "No answer",
                                          [SERVER_ENTRY_UNKNOWN_HOST] = "No such address"};
    text_style style = plain(15, INK_WHITE, ALIGN_LEFT);
    if (entry->state != SERVER_ENTRY_ANSWERING) {
        pen_text(ink, column(row, map_at), style, "%s", excuses[entry->state]);
        return;
    }
    pen_text_within(ink, column(row, map_at), style, row.width * (mode_at - map_at) - GAP,
                    entry->status.map);
    pen_text_within(ink, column(row, mode_at), style, row.width * (players_at - mode_at) - GAP,
                    words_capitalised(entry->status.mode).text);
    draw_players(ink, column(row, players_at), row.width * (ping_at - players_at) - GAP,
                 &entry->status);
    draw_ping(ink, column(row, ping_at), entry->round_trip);
}

static void draw_focus(const pen *ink, rect row) {
    pen_fill(ink, row, colour_faded(INK_CYAN, 0.12F));
    pen_fill(ink, (rect){row.x, row.y, 3, row.height}, INK_GOLD);
}

static void draw_row(const pen *ink, rect row, const server_entry *entry, bool starred,
                     bool focused) {
    if (focused)
        draw_focus(ink, row);
    pen_text(ink, column(row, (BROWSER_STAR_WIDTH / 2.0F + 1) / row.width),
             plain(18,
                   starred   ? INK_GOLD
                   : focused ? INK_DIM
                             : INK_FAINT,
                   ALIGN_CENTRE),
             "%s", starred ? "★" : "☆");
    bool joinable = entry->state == SERVER_ENTRY_ANSWERING && !browser_obstacle(entry);
    pen dimmed = pen_faded(ink, joinable ? 1 : 0.5F);
    draw_name(ink, row, entry, focused ? INK_GOLD : joinable ? INK_WHITE : INK_DIM);
    draw_status(&dimmed, row, entry);
}

static void draw_empty(const browser *servers, const pen *ink, bool focused) {
    point at = rect_centre(servers->area);
    bool searching = !*servers->seeker.trouble.text;
    if (focused)
        draw_focus(ink, servers->area);
    pen pulsing = pen_faded(ink, searching ? 0.8F + 0.2F * (float)sin(ink->time * 4) : 1);
    pen_text(&pulsing, (point){at.x, at.y - 13}, bold(TEXT_BODY, INK_WHITE, ALIGN_CENTRE), "%s",
             searching ? "Looking for servers on your network…" : "No network to search");
    pen_text(ink, (point){at.x, at.y + 13}, plain(TEXT_SMALL, INK_DIM, ALIGN_CENTRE),
             "For a server elsewhere, type its address below.");
}

static void draw_scroll_bar(const browser *servers, const pen *ink) {
    rect track = {servers->area.x + servers->area.width + 6, servers->area.y, 4,
                  servers->area.height};
    float each = track.height / (float)servers->seeker.list.count;
    pen_fill(ink, track, colour_faded(INK_FAINT, 0.5F));
    pen_fill(
        ink,
        (rect){track.x, track.y + each * (float)servers->first, 4, each * (float)servers->shown},
        INK_CYAN);
}

void browser_draw(browser *servers, const pen *ink, rect room, const settings *settings,
                  bool focused) {
    const server_list *list = &servers->seeker.list;
    browser_place(servers,
                  (rect){room.x, room.y + HEADINGS, room.width, room.height - HEADINGS - GAP},
                  rows_within(room.height));
    draw_headings(ink, (rect){room.x, room.y - 2, room.width, HEADINGS});
    pen_fill(ink, servers->area, colour_faded(INK_NIGHT, 0.6F));
    for (int i = servers->first; i < int_min(servers->first + servers->shown, list->count); i++)
        draw_row(ink, browser_row_area(servers, i), &list->entries[i],
                 settings_is_favourite(settings, list->entries[i].address),
                 focused && i == servers->focus);
    if (list->count == 0)
        draw_empty(servers, ink, focused);
    if (list->count > servers->shown)
        draw_scroll_bar(servers, ink);
}

static const char *remark_on(const server_entry *entry) {
    if (entry->state == SERVER_ENTRY_SILENT)
        return "It is down, or its host keeps it unlisted. You can still try to join.";
    if (entry->state == SERVER_ENTRY_UNKNOWN_HOST)
        return "Check its spelling, and your connection.";
    if (entry->state == SERVER_ENTRY_ASKING)
        return "Waiting for its answer.";
    if (browser_obstacle(entry))
        return browser_obstacle(entry);
    if (entry->status.players >= entry->status.places)
        return "Every player's place is taken.";
    return entry->status.needs_password ? "It needs a password." : "Open to anyone.";
}

void browser_describe(browser *servers) {
    const server_entry *entry = browser_focused(servers);
    problem said = servers->seeker.trouble;
    if (entry)
        problem_set(&said, "%s%s  ·  %s", server_address_without_key(entry->address).text,
                    server_address_has_key(entry->address) ? ", with its key" : "",
                    remark_on(entry));
    else if (*said.text)
        said.text[0] = words_capitalised(said.text).text[0];
    else
        problem_set(&said, "Servers on your network appear here, with your favourites and those "
                           "that you last played on.");
    servers->remark = said;
}

float browser_draw_hints(const browser *servers, const pen *ink, point at, bool on_pad) {
    float left = at.x;
    if (browser_focused(servers)) {
        at.x += pen_hint(ink, at, on_pad ? "A" : "Enter", "Join");
        at.x += pen_hint(ink, at, on_pad ? "X" : "V", "Spectate");
        at.x += pen_hint(ink, at, on_pad ? "Y" : "F", "Favourite");
    }
    return at.x - left + pen_hint(ink, at, on_pad ? "D-pad →" : "Tab", "Address");
}
