#include "client/ui/menu/browser.h"

#include "common/net/protocol.h"

enum { WHEEL_ROWS = 2 };

void browser_open(browser *servers, const settings *settings) {
    server_discovery_stop(&servers->seeker);
    *servers = (browser){0};
    for (int i = 0; i < FAVOURITES_MAX; i++)
        if (*settings->favourites[i])
            server_list_name(&servers->seeker.list, settings->favourites[i]);
    for (int i = 0; i < RECENT_MAX; i++)
        if (*settings->recent[i])
            server_list_name(&servers->seeker.list, settings->recent[i]);
}

static int last_row(const browser *servers) {
    return int_max(servers->seeker.list.count - 1, 0);
}

static void show_from(browser *servers, int first) {
    servers->first = int_clamp(first, 0, int_max(last_row(servers) + 1 - servers->shown, 0));
}

void browser_place(browser *servers, rect room, int rows) {
    servers->area = room;
    servers->shown = rows;
    show_from(servers, int_clamp(servers->first, servers->focus - rows + 1, servers->focus));
}

rect browser_row_area(const browser *servers, int row) {
    rect area = servers->area;
    area.height /= (float)int_max(servers->shown, 1);
    area.y += area.height * (float)(row - servers->first);
    return area;
}

const server_entry *browser_focused(const browser *servers) {
    const server_list *list = &servers->seeker.list;
    return list->count > 0 ? &list->entries[servers->focus] : NULL;
}

const char *browser_obstacle(const server_entry *entry) {
    if (entry->state != SERVER_ENTRY_ANSWERING || entry->status.protocol == PROTOCOL_VERSION)
        return NULL;
    return entry->status.protocol > PROTOCOL_VERSION
               ? "This server runs a newer version of Orbyard. Update yours to join it."
               : "This server runs an older version of Orbyard. Its host must update it.";
}

static browser_wish focus_list(browser *servers, form *form, int row) {
    row = int_clamp(row, 0, last_row(servers));
    bool moves = !form->resting || row != servers->focus;
    form->resting = true;
    servers->focus = row;
    return moves ? BROWSER_MOVED : BROWSER_NOTHING;
}

static browser_wish focus_form(form *form, int row) {
    form->resting = false;
    form->focus = row;
    return BROWSER_MOVED;
}

static int row_at(const browser *servers, point pointer) {
    int end = int_min(servers->first + servers->shown, servers->seeker.list.count);
    for (int row = servers->first; row < end; row++)
        if (rect_contains(browser_row_area(servers, row), pointer))
            return row;
    return -1;
}

form_result browser_point(browser *servers, form *form, point pointer) {
    int row = row_at(servers, pointer);
    if (row >= 0 && form->state == FORM_BROWSING)
        return focus_list(servers, form, row) == BROWSER_MOVED ? FORM_MOVED : FORM_IGNORED;
    bool wakes = form->resting && rect_contains(form->area, pointer);
    form->resting &= !wakes;
    form_result result = form_point(form, pointer);
    return wakes ? FORM_MOVED : result;
}

static browser_wish click(browser *servers, form *form, key pressed, point pointer) {
    int row = row_at(servers, pointer);
    if (row < 0) {
        browser_point(servers, form, pointer);
        return BROWSER_PASS;
    }
    form->state = FORM_BROWSING;
    focus_list(servers, form, row);
    if (pressed == KEY_MOUSE_RIGHT)
        return BROWSER_WATCH;
    return pointer.x < servers->area.x + BROWSER_STAR_WIDTH ? BROWSER_STAR : BROWSER_JOIN;
}

static browser_wish scroll(browser *servers, form *form, int rows) {
    show_from(servers, servers->first + rows);
    int last_shown = servers->first + int_max(servers->shown - 1, 0);
    return focus_list(servers, form, int_clamp(servers->focus, servers->first, last_shown));
}

/* Up and down go round the list and the form as if they were one column. */
static browser_wish step(browser *servers, form *form, int by) {
    int row = (form->resting ? servers->focus : form->focus) + by;
    if (row >= 0 && row <= (form->resting ? last_row(servers) : form->count - 1))
        return form->resting ? focus_list(servers, form, row) : BROWSER_PASS;
    return form->resting ? focus_form(form, by > 0 ? 0 : form->count - 1)
                         : focus_list(servers, form, by > 0 ? 0 : last_row(servers));
}

static browser_wish press_in_list(const browser *servers, key pressed) {
    if (!browser_focused(servers))
        return BROWSER_NOTHING;
    switch (pressed) {
    case SDL_SCANCODE_V:
    case KEY_PAD_X: return BROWSER_WATCH;
    case SDL_SCANCODE_F:
    case KEY_PAD_Y: return BROWSER_STAR;
    default: return form_gesture_of(pressed) == GESTURE_CHOOSE ? BROWSER_JOIN : BROWSER_NOTHING;
    }
}

browser_wish browser_press(browser *servers, form *form, key pressed, point pointer) {
    if (pressed == KEY_MOUSE_LEFT || pressed == KEY_MOUSE_RIGHT)
        return click(servers, form, pressed, pointer);
    if (form->state != FORM_BROWSING)
        return BROWSER_PASS;
    if (pressed == KEY_WHEEL_UP || pressed == KEY_WHEEL_DOWN)
        return scroll(servers, form, pressed == KEY_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
    switch (pressed == SDL_SCANCODE_TAB ? GESTURE_RIGHT : form_gesture_of(pressed)) {
    case GESTURE_UP: return step(servers, form, -1);
    case GESTURE_DOWN: return step(servers, form, 1);
    case GESTURE_LEFT:
    case GESTURE_RIGHT:
        return form->resting ? focus_form(form, 0) : focus_list(servers, form, servers->focus);
    case GESTURE_BACK: return BROWSER_PASS;
    default: return form->resting ? press_in_list(servers, pressed) : BROWSER_PASS;
    }
}
