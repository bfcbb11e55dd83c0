#include "client/ui/menu/browser.h"

#include "common/net/protocol.h"

enum { WHEEL_ROWS = 2 };

void browser_open(browser *servers, const settings *prefs) {
    scout_stop(&servers->seeker);
    *servers = (browser){0};
    for (int i = 0; i < FAVOURITES_MAX; i++)
        if (*prefs->favourites[i])
            directory_name(&servers->seeker.list, prefs->favourites[i]);
    for (int i = 0; i < RECENT_MAX; i++)
        if (*prefs->recent[i])
            directory_name(&servers->seeker.list, prefs->recent[i]);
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

const listing *browser_focused(const browser *servers) {
    const directory *list = &servers->seeker.list;
    return list->count > 0 ? &list->entries[servers->focus] : NULL;
}

const char *browser_obstacle(const listing *entry) {
    if (entry->state != LISTING_ANSWERING || entry->status.protocol == PROTOCOL_VERSION)
        return NULL;
    return entry->status.protocol > PROTOCOL_VERSION
               ? "This server runs a newer version of Orbyard. Update yours to join it."
               : "This server runs an older version of Orbyard. Its host must update it.";
}

static browser_wish focus_list(browser *servers, form *sheet, int row) {
    row = int_clamp(row, 0, last_row(servers));
    bool moves = !sheet->resting || row != servers->focus;
    sheet->resting = true;
    servers->focus = row;
    return moves ? BROWSER_MOVED : BROWSER_NOTHING;
}

static browser_wish focus_form(form *sheet, int row) {
    sheet->resting = false;
    sheet->focus = row;
    return BROWSER_MOVED;
}

static int row_at(const browser *servers, point pointer) {
    int end = int_min(servers->first + servers->shown, servers->seeker.list.count);
    for (int row = servers->first; row < end; row++)
        if (rect_contains(browser_row_area(servers, row), pointer))
            return row;
    return -1;
}

form_result browser_point(browser *servers, form *sheet, point pointer) {
    int row = row_at(servers, pointer);
    if (row >= 0 && sheet->state == FORM_BROWSING)
        return focus_list(servers, sheet, row) == BROWSER_MOVED ? FORM_MOVED : FORM_IGNORED;
    bool wakes = sheet->resting && rect_contains(sheet->area, pointer);
    sheet->resting &= !wakes;
    form_result result = form_point(sheet, pointer);
    return wakes ? FORM_MOVED : result;
}

static browser_wish click(browser *servers, form *sheet, key pressed, point pointer) {
    int row = row_at(servers, pointer);
    if (row < 0) {
        browser_point(servers, sheet, pointer);
        return BROWSER_PASS;
    }
    sheet->state = FORM_BROWSING;
    focus_list(servers, sheet, row);
    if (pressed == KEY_MOUSE_RIGHT)
        return BROWSER_WATCH;
    return pointer.x < servers->area.x + BROWSER_STAR_WIDTH ? BROWSER_STAR : BROWSER_JOIN;
}

static browser_wish scroll(browser *servers, form *sheet, int rows) {
    show_from(servers, servers->first + rows);
    int last_shown = servers->first + int_max(servers->shown - 1, 0);
    return focus_list(servers, sheet, int_clamp(servers->focus, servers->first, last_shown));
}

/* Up and down go round the list and the form as if they were one column. */
static browser_wish step(browser *servers, form *sheet, int by) {
    int row = (sheet->resting ? servers->focus : sheet->focus) + by;
    if (row >= 0 && row <= (sheet->resting ? last_row(servers) : sheet->count - 1))
        return sheet->resting ? focus_list(servers, sheet, row) : BROWSER_PASS;
    return sheet->resting ? focus_form(sheet, by > 0 ? 0 : sheet->count - 1)
                          : focus_list(servers, sheet, by > 0 ? 0 : last_row(servers));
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

browser_wish browser_press(browser *servers, form *sheet, key pressed, point pointer) {
    if (pressed == KEY_MOUSE_LEFT || pressed == KEY_MOUSE_RIGHT)
        return click(servers, sheet, pressed, pointer);
    if (sheet->state != FORM_BROWSING)
        return BROWSER_PASS;
    if (pressed == KEY_WHEEL_UP || pressed == KEY_WHEEL_DOWN)
        return scroll(servers, sheet, pressed == KEY_WHEEL_UP ? -WHEEL_ROWS : WHEEL_ROWS);
    switch (pressed == SDL_SCANCODE_TAB ? GESTURE_RIGHT : form_gesture_of(pressed)) {
    case GESTURE_UP: return step(servers, sheet, -1);
    case GESTURE_DOWN: return step(servers, sheet, 1);
    case GESTURE_LEFT:
    case GESTURE_RIGHT:
        return sheet->resting ? focus_form(sheet, 0) : focus_list(servers, sheet, servers->focus);
    case GESTURE_BACK: return BROWSER_PASS;
    default: return sheet->resting ? press_in_list(servers, pressed) : BROWSER_PASS;
    }
}
