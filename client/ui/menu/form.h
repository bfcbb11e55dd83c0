/* A column of rows that a keyboard, a mouse or a gamepad can work. Lengths are the GUI's. */
#ifndef CLIENT_UI_MENU_FORM_H
#define CLIENT_UI_MENU_FORM_H

#include "client/ui/gui.h"
#include "client/ui/input/text_field.h"
#include "client/ui/settings.h"
#include "common/net/message.h"

typedef enum row_kind {
    ROW_BUTTON,
    ROW_CHOICE, /* One of `choices`, or with none a number. */
    ROW_SWITCH,
    ROW_SLIDER, /* A percentage. */
    ROW_TEXT,
    ROW_KEYS
} row_kind;

typedef struct form_row {
    row_kind kind;
    const char *label, *help;
    int menu_action, argument; /* The owner's: what choosing a button or entering a text does. */
    bool prominent;            /* Among buttons. */
    const char *value_text;    /* Makes a button an entry of a list: a label, and this beside it. */
    const int *needs;          /* The row is faint while this is 0. Or NULL. */

    int *value, limit; /* A choice is below its limit. */
    const char *const *choices;
    char *text;
    size_t capacity;
    const char *placeholder; /* A text without one cannot be made empty. */
    bool secret;
    bindings *keys;
    command command;
} form_row;

typedef enum form_state { FORM_BROWSING, FORM_TYPING, FORM_CAPTURING, FORM_DRAGGING } form_state;
typedef enum form_result {
    FORM_IGNORED,
    FORM_MOVED, /* The focus or a value. */
    FORM_CHOSEN,
    FORM_DENIED,
    FORM_BACK
} form_result;

/* What a key means in a menu. */
typedef enum gesture {
    GESTURE_NONE,
    GESTURE_UP,
    GESTURE_DOWN,
    GESTURE_LEFT,
    GESTURE_RIGHT,
    GESTURE_CHOOSE,
    GESTURE_BACK
} gesture;

enum { FORM_ROWS_MAX = COMMAND_COUNT + 4 };

/* All zero is empty. */
typedef struct form {
    form_row rows[FORM_ROWS_MAX];
    int count, focus;
    bool unfocused; /* Another part of the page has the focus. */
    int slot;       /* Of a ROW_KEYS. */
    form_state state;
    text_field draft;

    rect area;        /* Of the rows that show, */
    int first, shown; /* which are these. */
} form;

void form_add(form *form, form_row row);
/* Shows as many rows as fit in `room`, from its top, the focused one among them. */
void form_place(form *form, rect room, float row_height);
rect form_row_area(const form *form, int row);
/* The part of a row that holds its value. */
rect form_control_area(const form *form, int row);

gesture form_gesture_of(key pressed);
form_result form_press(form *form, key pressed, point pointer);
void form_release(form *form, key released);
form_result form_point(form *form, point pointer);
/* Starts typing in the focused row. */
void form_edit(form *form);

#endif
