/* A column of rows that a keyboard, a mouse, a gamepad or a finger can work. Lengths are the GUI's.
 */
#ifndef CLIENT_UI_MENU_FORM_H
#define CLIENT_UI_MENU_FORM_H

#include "client/ui/frontend/settings.h"
#include "client/ui/gui/gui.h"
#include "client/ui/input/text_field.h"
#include "common/net/message.h"

typedef enum row_kind {
    ROW_BUTTON,
    ROW_CHOICE, /* Its value is one of `choices`, or of `numbers` if there are none. */
    ROW_SWITCH,
    ROW_SLIDER, /* Its value is a percentage. */
    ROW_TEXT,
    ROW_KEYS
} row_kind;

typedef struct form_row {
    row_kind kind;
    const char *label, *help;
    /* These tell the form's owner what choosing a button or entering a text does. */
    int action, argument;
    bool prominent;         /* The button stands out from the others. */
    const char *value_text; /* Makes a button an entry of a list: a label, and this beside it. */
    const int *needs;       /* Unless it is NULL, the row is faint while this is 0. */

    int *value, limit; /* A choice is below its limit. */
    const char *const *choices;
    char *text;
    size_t capacity;
    const char *placeholder; /* A text with no placeholder cannot be made empty. */
    bool secret;
    bindings *keys;
    command command;
    const int *numbers;
} form_row;

typedef enum form_state { FORM_BROWSING, FORM_TYPING, FORM_CAPTURING, FORM_DRAGGING } form_state;
typedef enum form_result {
    FORM_IGNORED,
    FORM_MOVED, /* The focus or a value has changed. */
    FORM_CHOSEN,
    FORM_DENIED,
    FORM_BACK
} form_result;

enum { FORM_ROWS_MAX = COMMAND_COUNT + 4 };

/* All zero is empty. */
typedef struct form {
    form_row rows[FORM_ROWS_MAX];
    int count, focus;
    bool unfocused; /* Another part of the page has the focus. */
    int slot;       /* This is which of a ROW_KEYS's two keys has the focus. */
    form_state state;
    text_field draft;

    rect area;        /* The visible rows fill this area. */
    int first, shown; /* `shown` rows are visible, from row `first` on. */
    int columns;      /* With more than 1, the rows go across and then down. */
    float dragged;    /* A finger has dragged the rows down by this share of one. */

    rect back; /* A compact page has a button here that goes back. */
    rect tabs; /* A compact page may be in parts, whose names share this area. */
    int tab, tab_count;
} form;

void form_add(form *form, form_row row);
/* Shows as many rows as fit in `room`, from its top, the focused one among them. */
void form_place(form *form, rect room, float row_height);
/* Shows every row, in equal cells of `area`. */
void form_place_grid(form *form, rect area, int columns);
rect form_row_area(const form *form, int row);
/* Returns the part of a row that holds its value. */
rect form_control_area(const form *form, int row);

form_result form_press(form *form, key pressed, point pointer);
void form_release(form *form, key released);
form_result form_point(form *form, point pointer);
/* Starts to move the slider at a point, and returns false if there is none. */
bool form_grab_slider(form *form, point at);
/* Scrolls after a finger that has moved down by a distance. */
void form_drag(form *form, float distance);
/* Starts typing in the focused row. */
void form_edit(form *form);

#endif
