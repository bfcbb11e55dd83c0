#include "client/ui/menu/server_browser.h"

#include "common/net/protocol.h"

enum { WHEEL_ROWS = 2 };

void server_browser_open(server_browser *browser, const settings *settings) {
    *browser = (server_browser){0};
    for (int i = 0; i < FAVOURITES_MAX; i++)
        if (*settings->favourites[i])
            server_list_add(&browser->list, settings->favourites[i]);
    for (int i = 0; i < RECENT_MAX; i++)
        if (*settings->recent[i])
            server_list_add(&browser->list, settings->recent[i]);
}

static int last_row(const server_browser *browser) {
    return int_max(browser->list.count - 1, 0);
}

static void show_from(server_browser *browser, int first) {
    browser->first = int_clamp(first, 0, int_max(last_row(browser) + 1 - browser->shown, 0));
}

void server_browser_place(server_browser *browser, rect room, int rows) {
    browser->area = room;
    browser->shown = rows;
    show_from(browser, int_clamp(browser->first, browser->focus - rows + 1, browser->focus));
}

rect server_browser_row_area(const server_browser *browser, int row) {
    rect area = browser->area;
    area.height /= (float)int_max(browser->shown, 1);
    area.y += area.height * (float)(row - browser->first);
    return area;
}

const server_entry *server_browser_focused(const server_browser *browser) {
    const server_list *list = &browser->list;
    return list->count > 0 ? &list->entries[browser->focus] : NULL;
}

const char *server_browser_incompatibility(const server_entry *entry) {
    if (entry->state != SERVER_ENTRY_ANSWERING || entry->status.protocol == PROTOCOL_VERSION)
        return NULL;
    return entry->status.protocol > PROTOCOL_VERSION
               ? "This server runs a newer version of Orbyard. Update yours to join it."
               : "This server runs an older version of Orbyard. Its host must update it.";
}

static server_browser_action focus_list(server_browser *browser, form *form, int row) {
    row = int_clamp(row, 0, last_row(browser));
    bool moves = !form->unfocused || row != browser->focus;
    form->unfocused = true;
    browser->focus = row;
    return moves ? SERVER_BROWSER_MOVED : SERVER_BROWSER_NOTHING;
}

static server_browser_action focus_form(form *form, int row) {
    form->unfocused = false;
    form->focus = row;
    return SERVER_BROWSER_MOVED;
}

static int row_at(const server_browser *browser, point pointer) {
    int end = int_min(browser->first + browser->shown, browser->list.count);
    for (int row = browser->first; row < end; row++)
        if (rect_contains(server_browser_row_area(browser, row), pointer))
            return row;
    return -1;
}

form_result server_browser_point(server_browser *browser, form *form, point pointer) {
    int row = row_at(browser, pointer);
    if (row >= 0 && form->state == FORM_BROWSING)
        return focus_list(browser, form, row) == SERVER_BROWSER_MOVED ? FORM_MOVED : FORM_IGNORED;
    bool wakes = form->unfocused && rect_contains(form->area, pointer);
    form->unfocused &= !wakes;
    form_result result = form_point(form, pointer);
    return wakes ? FORM_MOVED : result;
}

static server_browser_action click(server_browser *browser, form *form, key pressed,
                                   point pointer) {
    int row = row_at(browser, pointer);
    if (row < 0) {
        server_browser_point(browser, form, pointer);
        return SERVER_BROWSER_PASS;
    }
    form->state = FORM_BROWSING;
    focus_list(browser, form, row);
    if (pressed == KEY_MOUSE_RIGHT)
        return SERVER_BROWSER_WATCH;
    return pointer.x < browser->area.x + SERVER_BROWSER_STAR_WIDTH ? SERVER_BROWSER_STAR
                                                                   : SERVER_BROWSER_JOIN;
}

static server_browser_action scroll(server_browser *browser, form *form, int rows) {
    show_from(browser, browser->first + rows);
    int last_shown = browser->first + int_max(browser->shown - 1, 0);
    return focus_list(browser, form, int_clamp(browser->focus, browser->first, last_shown));
}

void server_browser_drag(server_browser *browser, form *form, float distance) {
    if (form->state != FORM_BROWSING)
        return;
    browser->dragged += distance;
    scroll(browser, form, -(int)(browser->dragged / FINGER));
    browser->dragged = fmodf(browser->dragged, FINGER);
}

/* Up and down go round the list and the form as if they were one column. */
static server_browser_action step(server_browser *browser, form *form, int by) {
    int row = (form->unfocused ? browser->focus : form->focus) + by;
    if (row >= 0 && row <= (form->unfocused ? last_row(browser) : form->count - 1))
        return form->unfocused ? focus_list(browser, form, row) : SERVER_BROWSER_PASS;
    return form->unfocused ? focus_form(form, by > 0 ? 0 : form->count - 1)
                           : focus_list(browser, form, by > 0 ? 0 : last_row(browser));
}

static server_browser_action press_in_list(const server_browser *browser, key pressed) {
    if (!server_browser_focused(browser))
        return SERVER_BROWSER_NOTHING;
    switch (pressed) {
    case SDL_SCANCODE_V:
    case KEY_PAD_X: return SERVER_BROWSER_WATCH;
    case SDL_SCANCODE_F:
    case KEY_PAD_Y: return SERVER_BROWSER_STAR;
    default:
        return key_navigation(pressed) == NAV_CHOOSE ? SERVER_BROWSER_JOIN : SERVER_BROWSER_NOTHING;
    }
}

server_browser_action server_browser_press(server_browser *browser, form *form, key pressed,
                                           point pointer) {
    if (pressed == KEY_MOUSE_LEFT || pressed == KEY_MOUSE_RIGHT)
        return click(browser, form, pressed, pointer);
    if (form->state != FORM_BROWSING)
        return SERVER_BROWSER_PASS;
    if (pressed == KEY_WHEEL_UP || pressed == KEY_WHEEL_DOWN)
        return scroll(browser, form, pressed == KEY_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
    switch (pressed == SDL_SCANCODE_TAB ? NAV_RIGHT : key_navigation(pressed)) {
    case NAV_UP: return step(browser, form, -1);
    case NAV_DOWN: return step(browser, form, 1);
    case NAV_LEFT:
    case NAV_RIGHT:
        return form->unfocused ? focus_form(form, 0) : focus_list(browser, form, browser->focus);
    case NAV_BACK: return SERVER_BROWSER_PASS;
    default: return form->unfocused ? press_in_list(browser, pressed) : SERVER_BROWSER_PASS;
    }
}
