#include "client/ui/menu/form.h"

#include <assert.h>

#include "common/base/text.h"

enum { SLIDER_STEP = 5, WHEEL_ROWS = 2 };

void form_add(form *sheet, form_row row) {
    assert(sheet->count < FORM_ROWS_MAX && row.capacity <= TEXT_FIELD_SIZE);
    sheet->rows[sheet->count++] = row;
}

void form_place(form *sheet, rect room, float row_height) {
    sheet->shown = int_clamp((int)(room.height / row_height), 1, sheet->count);
    sheet->first = int_clamp(sheet->first, sheet->focus - sheet->shown + 1, sheet->focus);
    sheet->first = int_clamp(sheet->first, 0, sheet->count - sheet->shown);
    sheet->area = (rect){room.x, room.y, room.width, row_height * (float)sheet->shown};
}

rect form_row_area(const form *sheet, int row) {
    rect area = sheet->area;
    area.height /= (float)int_max(sheet->shown, 1);
    area.y += area.height * (float)(row - sheet->first);
    return area;
}

rect form_control_area(const form *sheet, int row) {
    rect area = form_row_area(sheet, row);
    float width = area.width * 0.52F, margin = 14;
    if (sheet->rows[row].kind == ROW_SLIDER)
        return (rect){area.x + area.width - width - margin, area.y, width - 52, area.height};
    return (rect){area.x + area.width - width - margin, area.y, width, area.height};
}

static form_result move_focus(form *sheet, int row) {
    bool moves = row != sheet->focus;
    sheet->focus = row;
    return moves ? FORM_MOVED : FORM_IGNORED;
}

static form_result set_value(form_row *row, int value) {
    bool changes = *row->value != value;
    *row->value = value;
    return changes ? FORM_MOVED : FORM_IGNORED;
}

static form_result adjust(form *sheet, int step) {
    form_row *row = &sheet->rows[sheet->focus];
    switch (row->kind) {
    case ROW_CHOICE: return set_value(row, (*row->value + step + row->limit) % row->limit);
    case ROW_SWITCH: return set_value(row, !*row->value);
    case ROW_SLIDER: return set_value(row, int_clamp(*row->value + step * SLIDER_STEP, 0, 100));
    case ROW_KEYS: sheet->slot = !sheet->slot; return FORM_MOVED;
    default: return FORM_IGNORED;
    }
}

void form_edit(form *sheet) {
    sheet->state = FORM_TYPING;
    sheet->draft =
        text_field_create(sheet->rows[sheet->focus].text, sheet->rows[sheet->focus].capacity);
}

static form_result activate(form *sheet) {
    switch (sheet->rows[sheet->focus].kind) {
    case ROW_BUTTON: return FORM_CHOSEN;
    case ROW_TEXT: form_edit(sheet); return FORM_MOVED;
    case ROW_KEYS: sheet->state = FORM_CAPTURING; return FORM_MOVED;
    default: return adjust(sheet, 1);
    }
}

/* From 0 at the left of the focused row's control to 1 at its right. */
static float across_control(const form *sheet, point pointer) {
    rect control = form_control_area(sheet, sheet->focus);
    return (pointer.x - control.x) / control.width;
}

form_result form_point(form *sheet, point pointer) {
    if (sheet->state == FORM_DRAGGING) {
        int steps = (int)lroundf(across_control(sheet, pointer) * 100 / SLIDER_STEP);
        return set_value(&sheet->rows[sheet->focus], int_clamp(steps * SLIDER_STEP, 0, 100));
    }
    for (int row = sheet->first; row < sheet->first + sheet->shown; row++) {
        if (sheet->state == FORM_BROWSING && rect_contains(form_row_area(sheet, row), pointer)) {
            sheet->slot = across_control(sheet, pointer) > 0.5F;
            return move_focus(sheet, row);
        }
    }
    return FORM_IGNORED;
}

static form_result click(form *sheet, point pointer) {
    if (!rect_contains(sheet->area, pointer))
        return FORM_IGNORED;
    form_point(sheet, pointer);
    float across = across_control(sheet, pointer);
    row_kind kind = sheet->rows[sheet->focus].kind;
    if (kind == ROW_SLIDER && across > -0.1F)
        sheet->state = FORM_DRAGGING;
    if (kind == ROW_SLIDER)
        return form_point(sheet, pointer);
    if (kind == ROW_SWITCH && across >= 0)
        return set_value(&sheet->rows[sheet->focus], across > 0.5F);
    return kind == ROW_CHOICE && across >= 0 && across < 0.3F ? adjust(sheet, -1) : activate(sheet);
}

static form_result scroll(form *sheet, int rows) {
    if (sheet->shown == 0)
        return FORM_IGNORED;
    sheet->first = int_clamp(sheet->first + rows, 0, sheet->count - sheet->shown);
    return move_focus(sheet,
                      int_clamp(sheet->focus, sheet->first, sheet->first + sheet->shown - 1));
}

gesture form_gesture_of(key pressed) {
    switch (pressed) {
    case SDL_SCANCODE_UP:
    case SDL_SCANCODE_W:
    case KEY_PAD_UP:
    case KEY_STICK_UP: return GESTURE_UP;
    case SDL_SCANCODE_DOWN:
    case SDL_SCANCODE_S:
    case SDL_SCANCODE_TAB:
    case KEY_PAD_DOWN:
    case KEY_STICK_DOWN: return GESTURE_DOWN;
    case SDL_SCANCODE_LEFT:
    case SDL_SCANCODE_A:
    case KEY_PAD_LEFT:
    case KEY_STICK_LEFT: return GESTURE_LEFT;
    case SDL_SCANCODE_RIGHT:
    case SDL_SCANCODE_D:
    case KEY_PAD_RIGHT:
    case KEY_STICK_RIGHT: return GESTURE_RIGHT;
    case SDL_SCANCODE_RETURN:
    case SDL_SCANCODE_KP_ENTER:
    case SDL_SCANCODE_SPACE:
    case KEY_PAD_A: return GESTURE_CHOOSE;
    case SDL_SCANCODE_ESCAPE:
    case KEY_MOUSE_BACK:
    case KEY_PAD_B: return GESTURE_BACK;
    default: return GESTURE_NONE;
    }
}

static form_result browse(form *sheet, key pressed, point pointer) {
    switch (form_gesture_of(pressed)) {
    case GESTURE_UP: return move_focus(sheet, (sheet->focus + sheet->count - 1) % sheet->count);
    case GESTURE_DOWN: return move_focus(sheet, (sheet->focus + 1) % sheet->count);
    case GESTURE_LEFT: return adjust(sheet, -1);
    case GESTURE_RIGHT: return adjust(sheet, 1);
    case GESTURE_CHOOSE: return activate(sheet);
    case GESTURE_BACK: return FORM_BACK;
    case GESTURE_NONE: break;
    }
    switch (pressed) {
    case KEY_MOUSE_LEFT: return click(sheet, pointer);
    case KEY_WHEEL_UP: return scroll(sheet, -WHEEL_ROWS);
    case KEY_WHEEL_DOWN: return scroll(sheet, WHEEL_ROWS);
    default: return FORM_IGNORED;
    }
}

static bool keep_draft(form *sheet) {
    form_row *row = &sheet->rows[sheet->focus];
    char clean[TEXT_FIELD_SIZE];
    text_clean(clean, row->capacity, sheet->draft.text);
    sheet->state = FORM_BROWSING;
    if (!*clean && !row->placeholder)
        return false;
    SDL_strlcpy(row->text, clean, row->capacity);
    return true;
}

static form_result edit(form *sheet, key pressed, point pointer) {
    if (pressed == KEY_MOUSE_LEFT || pressed == SDL_SCANCODE_UP || pressed == SDL_SCANCODE_DOWN ||
        pressed == SDL_SCANCODE_TAB) {
        keep_draft(sheet);
        return browse(sheet, pressed, pointer);
    }
    switch (text_field_press(&sheet->draft, pressed)) {
    case FIELD_ENTERED: return keep_draft(sheet) ? FORM_CHOSEN : FORM_DENIED;
    case FIELD_CANCELLED: sheet->state = FORM_BROWSING; return FORM_MOVED;
    default: return FORM_IGNORED;
    }
}

static form_result capture(form *sheet, key pressed) {
    const form_row *row = &sheet->rows[sheet->focus];
    bool cancels = pressed == SDL_SCANCODE_ESCAPE || key_is_pad(pressed);
    if (!cancels && !key_is_bindable(pressed))
        return FORM_DENIED;
    if (!cancels)
        bindings_assign(row->keys, row->command, sheet->slot,
                        pressed == SDL_SCANCODE_BACKSPACE ? KEY_NONE : pressed);
    sheet->state = FORM_BROWSING;
    return FORM_MOVED;
}

form_result form_press(form *sheet, key pressed, point pointer) {
    switch (sheet->state) {
    case FORM_BROWSING: return browse(sheet, pressed, pointer);
    case FORM_TYPING: return edit(sheet, pressed, pointer);
    case FORM_CAPTURING: return capture(sheet, pressed);
    default: return FORM_IGNORED;
    }
}

void form_release(form *sheet, key released) {
    if (sheet->state == FORM_DRAGGING && released == KEY_MOUSE_LEFT)
        sheet->state = FORM_BROWSING;
}
