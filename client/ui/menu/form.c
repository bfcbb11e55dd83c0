#include "client/ui/menu/form.h"

#include <assert.h>

#include "common/base/text.h"

enum { SLIDER_STEP = 5, WHEEL_ROWS = 2 };

void form_add(form *form, form_row row) {
    assert(form->count < FORM_ROWS_MAX && row.capacity <= TEXT_FIELD_SIZE);
    form->rows[form->count++] = row;
}

void form_place(form *form, rect room, float row_height) {
    form->shown = int_clamp((int)(room.height / row_height), 1, form->count);
    form->first = int_clamp(form->first, form->focus - form->shown + 1, form->focus);
    form->first = int_clamp(form->first, 0, form->count - form->shown);
    form->area = (rect){room.x, room.y, room.width, row_height * (float)form->shown};
    form->columns = 1;
}

void form_place_grid(form *form, rect area, int columns) {
    form->first = 0;
    form->shown = form->count;
    form->area = area;
    form->columns = columns;
}

rect form_row_area(const form *form, int row) {
    rect area = form->area;
    int columns = int_max(form->columns, 1), lines = (form->shown + columns - 1) / columns;
    int line = (row - form->first) / columns;
    area.width /= (float)columns;
    area.height /= (float)int_max(lines, 1);
    area.x += area.width * (float)(row % columns);
    if (line == lines - 1 && form->shown % columns) /* A short last line is centred. */
        area.x += area.width * (float)(columns - form->shown % columns) / 2;
    area.y += area.height * ((float)line + form->dragged);
    return area;
}

rect form_control_area(const form *form, int row) {
    rect area = form_row_area(form, row);
    float width = area.width * 0.52F, margin = 14;
    if (form->rows[row].kind == ROW_SLIDER)
        return (rect){area.x + area.width - width - margin, area.y, width - 52, area.height};
    return (rect){area.x + area.width - width - margin, area.y, width, area.height};
}

static form_result move_focus(form *form, int row) {
    bool moves = row != form->focus;
    form->focus = row;
    return moves ? FORM_MOVED : FORM_IGNORED;
}

static form_result set_value(form_row *row, int value) {
    bool changes = *row->value != value;
    *row->value = value;
    return changes ? FORM_MOVED : FORM_IGNORED;
}

static form_result adjust(form *form, int step) {
    form_row *row = &form->rows[form->focus];
    if (form->tab_count > 0) {
        form->tab = (form->tab + step + form->tab_count) % form->tab_count;
        return FORM_MOVED;
    }
    switch (row->kind) {
    case ROW_CHOICE: return set_value(row, (*row->value + step + row->limit) % row->limit);
    case ROW_SWITCH: return set_value(row, !*row->value);
    case ROW_SLIDER: return set_value(row, int_clamp(*row->value + step * SLIDER_STEP, 0, 100));
    case ROW_KEYS: form->slot = !form->slot; return FORM_MOVED;
    default:
        return form->columns > 1
                   ? move_focus(form, (form->focus + step + form->count) % form->count)
                   : FORM_IGNORED;
    }
}

void form_edit(form *form) {
    form->state = FORM_TYPING;
    form->draft = text_field_create(form->rows[form->focus].text, form->rows[form->focus].capacity);
}

static form_result activate(form *form) {
    switch (form->rows[form->focus].kind) {
    case ROW_BUTTON: return FORM_CHOSEN;
    case ROW_TEXT: form_edit(form); return FORM_MOVED;
    case ROW_KEYS: form->state = FORM_CAPTURING; return FORM_MOVED;
    default: return adjust(form, 1);
    }
}

/* Returns 0 at the left of the focused row's control, and 1 at its right. */
static float across_control(const form *form, point pointer) {
    rect control = form_control_area(form, form->focus);
    return (pointer.x - control.x) / control.width;
}

form_result form_point(form *form, point pointer) {
    if (form->state == FORM_DRAGGING) {
        int steps = (int)lroundf(across_control(form, pointer) * 100 / SLIDER_STEP);
        return set_value(&form->rows[form->focus], int_clamp(steps * SLIDER_STEP, 0, 100));
    }
    for (int row = form->first; row < form->first + form->shown; row++) {
        if (form->state == FORM_BROWSING && rect_contains(form_row_area(form, row), pointer)) {
            form->slot = across_control(form, pointer) > 0.5F;
            return move_focus(form, row);
        }
    }
    return FORM_IGNORED;
}

static form_result click(form *form, point pointer) {
    if (rect_contains(form->back, pointer))
        return FORM_BACK;
    if (rect_contains(form->tabs, pointer)) {
        form->tab = (int)((pointer.x - form->tabs.x) / form->tabs.width * (float)form->tab_count);
        return FORM_MOVED;
    }
    form_point(form, pointer);
    if (!rect_contains(form->area, pointer) ||
        !rect_contains(form_row_area(form, form->focus), pointer))
        return FORM_IGNORED;
    float across = across_control(form, pointer);
    row_kind kind = form->rows[form->focus].kind;
    if (kind == ROW_SLIDER && across > -0.1F)
        form->state = FORM_DRAGGING;
    if (kind == ROW_SLIDER)
        return form_point(form, pointer);
    if (kind == ROW_SWITCH && across >= 0)
        return set_value(&form->rows[form->focus], across > 0.5F);
    return kind == ROW_CHOICE && across >= 0 && across < 0.3F ? adjust(form, -1) : activate(form);
}

static form_result scroll(form *form, int rows) {
    if (form->shown == 0)
        return FORM_IGNORED;
    form->first = int_clamp(form->first + rows, 0, form->count - form->shown);
    return move_focus(form, int_clamp(form->focus, form->first, form->first + form->shown - 1));
}

bool form_grab_slider(form *form, point at) {
    bool grabs = form->state == FORM_BROWSING && form->rows[form->focus].kind == ROW_SLIDER &&
                 rect_contains(form_row_area(form, form->focus), at) &&
                 across_control(form, at) > -0.1F;
    if (grabs)
        form->state = FORM_DRAGGING;
    return grabs;
}

void form_drag(form *form, float distance) {
    if (form->state != FORM_BROWSING || form->shown == 0)
        return;
    float top =
        (float)form->first - form->dragged - distance / form_row_area(form, form->first).height;
    top = SDL_clamp(top, 0, (float)(form->count - form->shown));
    scroll(form, (int)lroundf(top) - form->first);
    form->dragged = (float)form->first - top;
}

static form_result browse(form *form, key pressed, point pointer) {
    switch (key_navigation(pressed)) {
    case NAV_UP: return move_focus(form, (form->focus + form->count - 1) % form->count);
    case NAV_DOWN: return move_focus(form, (form->focus + 1) % form->count);
    case NAV_LEFT: return adjust(form, -1);
    case NAV_RIGHT: return adjust(form, 1);
    case NAV_CHOOSE: return activate(form);
    case NAV_BACK: return FORM_BACK;
    case NAV_NONE: break;
    }
    switch (pressed) {
    case KEY_MOUSE_LEFT: return click(form, pointer);
    case KEY_WHEEL_UP: return scroll(form, -WHEEL_ROWS);
    case KEY_WHEEL_DOWN: return scroll(form, WHEEL_ROWS);
    default: return FORM_IGNORED;
    }
}

static bool keep_draft(form *form) {
    form_row *row = &form->rows[form->focus];
    char clean[TEXT_FIELD_SIZE];
    text_clean(clean, row->capacity, form->draft.text);
    form->state = FORM_BROWSING;
    if (!*clean && !row->placeholder)
        return false;
    SDL_strlcpy(row->text, clean, row->capacity);
    return true;
}

static form_result edit(form *form, key pressed, point pointer) {
    if (pressed == KEY_MOUSE_LEFT || pressed == SDL_SCANCODE_UP || pressed == SDL_SCANCODE_DOWN ||
        pressed == SDL_SCANCODE_TAB) {
        keep_draft(form);
        return browse(form, pressed, pointer);
    }
    switch (text_field_press(&form->draft, pressed)) {
    case FIELD_ENTERED: return keep_draft(form) ? FORM_CHOSEN : FORM_DENIED;
    case FIELD_CANCELLED: form->state = FORM_BROWSING; return FORM_MOVED;
    default: return FORM_IGNORED;
    }
}

static form_result capture(form *form, key pressed) {
    const form_row *row = &form->rows[form->focus];
    bool cancels = pressed == SDL_SCANCODE_ESCAPE || key_is_pad(pressed);
    if (!cancels && !key_is_bindable(pressed))
        return FORM_DENIED;
    if (!cancels)
        bindings_assign(row->keys, row->command, form->slot,
                        pressed == SDL_SCANCODE_BACKSPACE ? KEY_NONE : pressed);
    form->state = FORM_BROWSING;
    return FORM_MOVED;
}

form_result form_press(form *form, key pressed, point pointer) {
    switch (form->state) {
    case FORM_BROWSING: return browse(form, pressed, pointer);
    case FORM_TYPING: return edit(form, pressed, pointer);
    case FORM_CAPTURING: return capture(form, pressed);
    default: return FORM_IGNORED;
    }
}

void form_release(form *form, key released) {
    form->dragged = 0;
    if (form->state == FORM_DRAGGING && released == KEY_MOUSE_LEFT)
        form->state = FORM_BROWSING;
}
