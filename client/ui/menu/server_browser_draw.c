#include "client/ui/menu/server_browser_draw.h"

#include <stdio.h>

#include "client/ui/gui/ui_text.h"
#include "client/ui/menu/form_draw.h"
#include "common/base/text.h"

enum { HEADINGS = 24, ROW_HEIGHT = 34, ROWS_MAX = 8, GAP = 10, BARS = 4 };

/* These are the columns' left edges, as shares of a row's width. */
static const float map_at = 0.43F, mode_at = 0.61F, players_at = 0.745F, ping_at = 0.895F;

static point column(rect row, float share) {
    return (point){row.x + row.width * share, rect_centre(row).y};
}

static int row_height(const gui_context *gui) {
    return gui->compact ? FINGER : ROW_HEIGHT;
}

static int rows_within(const gui_context *gui, float height) {
    return int_clamp((int)(height - HEADINGS - GAP) / row_height(gui), 1, ROWS_MAX);
}

float server_browser_height(const gui_context *gui, float available) {
    return (float)(HEADINGS + rows_within(gui, available) * row_height(gui) + GAP);
}

static void draw_headings(const gui_context *gui, rect row) {
    text_style style = bold(12, colour_faded(GUI_DIM, 0.8F), ALIGN_LEFT);
    gui_text(gui, column(row, SERVER_BROWSER_STAR_WIDTH / row.width), style, "SERVER");
    if (gui_is_phone(gui))
        return;
    gui_text(gui, column(row, map_at), style, "MAP");
    gui_text(gui, column(row, mode_at), style, "MODE");
    gui_text(gui, column(row, players_at), style, "PLAYERS");
    gui_text(gui, column(row, ping_at), style, "PING");
}

/* Draws leftwards from `at`, and returns the width, with a gap. */
static float draw_tag(const gui_context *gui, point at, const char *text, colour tint) {
    text_style style = bold(11, tint, ALIGN_CENTRE);
    float width = gui_width(gui, style, text) + 14;
    point middle = {at.x - width / 2, at.y};
    gui_panel(gui, "fill", rect_around(middle, width, 18), colour_faded(tint, 0.16F));
    gui_text(gui, middle, style, "%s", text);
    return width + 6;
}

static void draw_name(const gui_context *gui, rect row, const server_entry *entry, colour tint) {
    point start = column(row, SERVER_BROWSER_STAR_WIDTH / row.width),
          end = column(row, gui_is_phone(gui) ? 1 : map_at);
    end.x -= 14;
    if (entry->on_lan)
        end.x -= draw_tag(gui, end, "LAN", GUI_CYAN);
    if (server_browser_incompatibility(entry))
        end.x -= draw_tag(gui, end, "OTHER VERSION", GUI_RED);
    if (entry->status.needs_password) {
        gui_image(gui, "badge", "lock", (point){end.x - 8, end.y}, 22, GUI_GOLD);
        end.x -= 22;
    }
    gui_text_within(gui, start, bold(TEXT_BODY, tint, ALIGN_LEFT), end.x - start.x,
                    *entry->status.name ? entry->status.name
                                        : server_address_without_key(entry->address).text);
}

static void draw_players(const gui_context *gui, point at, float room,
                         const server_status *status) {
    colour tint = status->players >= status->places ? GUI_RED
                  : status->players > 0             ? GUI_WHITE
                                                    : GUI_DIM;
    char text[32];
    snprintf(text, sizeof text, "%d / %d", status->players, status->places);
    float used = gui_text_within(gui, at, bold(15, tint, ALIGN_LEFT), room, text) + 6;
    text_style small = plain(12, GUI_DIM, ALIGN_LEFT);
    snprintf(text, sizeof text, "+%d bot%s", status->bots, status->bots == 1 ? "" : "s");
    if (status->bots > 0 && used + gui_width(gui, small, text) <= room)
        gui_text(gui, (point){at.x + used, at.y + 1}, small, "%s", text);
}

static void draw_ping(const gui_context *gui, point at, double round_trip) {
    int ms = int_clamp((int)ceil(round_trip * 1000), 1, 999);
    int lit = 1 + (ms < 200) + (ms < 120) + (ms < 60);
    colour tint = lit > 2 ? GUI_GREEN : lit > 1 ? GUI_GOLD : GUI_RED;
    for (int bar = 0; bar < BARS; bar++) {
        float height = 4 + 3 * (float)bar;
        gui_fill(gui, (rect){at.x + 5 * (float)bar, at.y + 6 - height, 3, height},
                 bar < lit ? tint : GUI_FAINT);
    }
    gui_text(gui, (point){at.x + 26, at.y}, plain(15, GUI_WHITE, ALIGN_LEFT), "%d ms", ms);
}

static const char *const state_texts[] = {[SERVER_ENTRY_ASKING] = "Asking…",
                                          [SERVER_ENTRY_SILENT] = "No answer",
                                          [SERVER_ENTRY_UNKNOWN_HOST] = "No such address"};

/* A phone has no room for columns, so this is a line under the name. */
static void draw_brief_status(const gui_context *gui, rect row, const server_entry *entry) {
    const server_status *status = &entry->status;
    problem said;
    if (entry->state == SERVER_ENTRY_ANSWERING)
        problem_set(&said, "%d / %d  ·  %.0f ms  ·  %s  ·  %s", status->players, status->places,
                    ceil(entry->round_trip * 1000), ui_text_capitalised(status->mode).text,
                    status->map);
    else
        problem_set(&said, "%s", state_texts[entry->state]);
    gui_text_within(gui, (point){row.x + SERVER_BROWSER_STAR_WIDTH, row.y + row.height * 0.75F},
                    plain(12, GUI_DIM, ALIGN_LEFT), row.width - SERVER_BROWSER_STAR_WIDTH,
                    said.text);
}

static void draw_status(const gui_context *gui, rect row, const server_entry *entry) {
    text_style style = plain(15, GUI_WHITE, ALIGN_LEFT);
    if (entry->state != SERVER_ENTRY_ANSWERING) {
        gui_text(gui, column(row, map_at), style, "%s", state_texts[entry->state]);
        return;
    }
    gui_text_within(gui, column(row, map_at), style, row.width * (mode_at - map_at) - GAP,
                    entry->status.map);
    gui_text_within(gui, column(row, mode_at), style, row.width * (players_at - mode_at) - GAP,
                    ui_text_capitalised(entry->status.mode).text);
    draw_players(gui, column(row, players_at), row.width * (ping_at - players_at) - GAP,
                 &entry->status);
    draw_ping(gui, column(row, ping_at), entry->round_trip);
}

static void draw_row(const gui_context *gui, rect row, const server_entry *entry, bool starred,
                     bool focused) {
    if (focused)
        form_draw_focus(gui, row);
    gui_text(gui, column(row, (SERVER_BROWSER_STAR_WIDTH / 2.0F + 1) / row.width),
             plain(18,
                   starred   ? GUI_GOLD
                   : focused ? GUI_DIM
                             : GUI_FAINT,
                   ALIGN_CENTRE),
             "%s", starred ? "★" : "☆");
    bool joinable =
        entry->state == SERVER_ENTRY_ANSWERING && !server_browser_incompatibility(entry);
    gui_context dimmed = gui_faded(gui, joinable ? 1 : 0.5F);
    rect upper = {row.x, row.y, row.width, row.height * (gui_is_phone(gui) ? 0.62F : 1)};
    draw_name(gui, upper, entry, focused ? GUI_GOLD : joinable ? GUI_WHITE : GUI_DIM);
    (gui_is_phone(gui) ? draw_brief_status : draw_status)(&dimmed, row, entry);
}

static void draw_empty(const server_browser *browser, const gui_context *gui, bool focused) {
    point at = rect_centre(browser->area);
    bool searching = !*browser->list.error.text;
    if (focused)
        form_draw_focus(gui, browser->area);
    gui_context pulsing = gui_faded(gui, searching ? 0.8F + 0.2F * (float)sin(gui->time * 4) : 1);
    gui_text(&pulsing, (point){at.x, at.y - 13},
             bold(gui_is_phone(gui) ? TEXT_SMALL : TEXT_BODY, GUI_WHITE, ALIGN_CENTRE), "%s",
             searching ? "Looking for servers on your network…" : "No network to search");
    gui_text(gui, (point){at.x, at.y + 13}, plain(TEXT_SMALL, GUI_DIM, ALIGN_CENTRE), "%s",
             gui_is_phone(gui) ? "For one elsewhere, type its address."
                               : "For a server elsewhere, type its address below.");
}

void server_browser_draw(server_browser *browser, const gui_context *gui, rect room,
                         const settings *settings, bool focused) {
    const server_list *list = &browser->list;
    server_browser_place(
        browser, (rect){room.x, room.y + HEADINGS, room.width, room.height - HEADINGS - GAP},
        rows_within(gui, room.height));
    draw_headings(gui, (rect){room.x, room.y - 2, room.width, HEADINGS});
    gui_fill(gui, browser->area, colour_faded(GUI_NIGHT, 0.6F));
    for (int i = browser->first; i < int_min(browser->first + browser->shown, list->count); i++)
        draw_row(gui, server_browser_row_area(browser, i), &list->entries[i],
                 settings_is_favourite(settings, list->entries[i].address),
                 focused && i == browser->focus);
    if (list->count == 0)
        draw_empty(browser, gui, focused);
    form_draw_scroll_bar(gui, browser->area, (float)browser->first, browser->shown, list->count);
}

static const char *remark_on(const server_entry *entry) {
    if (entry->state == SERVER_ENTRY_SILENT)
        return "It is down, or its host keeps it unlisted. You can still try to join.";
    if (entry->state == SERVER_ENTRY_UNKNOWN_HOST)
        return "Check its spelling, and your connection.";
    if (entry->state == SERVER_ENTRY_ASKING)
        return "Waiting for its answer.";
    if (server_browser_incompatibility(entry))
        return server_browser_incompatibility(entry);
    if (entry->status.players >= entry->status.places)
        return "Every player's place is taken.";
    return entry->status.needs_password ? "It needs a password." : "Open to anyone.";
}

void server_browser_describe(server_browser *browser) {
    const server_entry *entry = server_browser_focused(browser);
    problem said = browser->list.error;
    if (entry)
        problem_set(&said, "%s%s  ·  %s", server_address_without_key(entry->address).text,
                    server_address_has_key(entry->address) ? ", with its key" : "",
                    remark_on(entry));
    else if (*said.text)
        said.text[0] = ui_text_capitalised(said.text).text[0];
    else
        problem_set(&said, "Servers on your network appear here, with your favourites and those "
                           "that you last played on.");
    browser->remark = said;
}

float server_browser_draw_hints(const server_browser *browser, const gui_context *gui, point at,
                                bool on_pad) {
    float left = at.x;
    if (server_browser_focused(browser)) {
        at.x += gui_hint(gui, at, on_pad ? "A" : "Enter", "Join");
        at.x += gui_hint(gui, at, on_pad ? "X" : "V", "Spectate");
        at.x += gui_hint(gui, at, on_pad ? "Y" : "F", "Favourite");
    }
    return at.x - left + gui_hint(gui, at, on_pad ? "D-pad →" : "Tab", "Address");
}
