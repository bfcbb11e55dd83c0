/* Editing one line of UTF-8. The caret moves by what a reader takes for one character, so a letter
 * and its accents stay together. */
#ifndef CLIENT_UI_INPUT_TEXT_FIELD_H
#define CLIENT_UI_INPUT_TEXT_FIELD_H

#include "client/ui/input/key.h"

#define TEXT_FIELD_PAD_HELP "D-pad: right adds a letter, up and down turn it, left erases."

enum { TEXT_FIELD_SIZE = 384, COMPOSITION_SIZE = 128 };

typedef struct text_field {
    char text[TEXT_FIELD_SIZE];
    size_t capacity, caret; /* Both are in bytes. */
    /* An input method's draft. It shows at the caret, and is not yet part of the text. */
    char composition[COMPOSITION_SIZE];
    /* An input method may pass on a key before it delivers the draft which that key has ended. */
    bool key_passed;
    size_t typed_early; /* This many bytes of such a key wait behind the caret. */
} text_field;

typedef enum field_result { FIELD_EDITING, FIELD_ENTERED, FIELD_CANCELLED } field_result;

/* The caret starts at the end. `capacity` counts the NUL, and is at most TEXT_FIELD_SIZE. */
text_field text_field_create(const char *text, size_t capacity);
/* Returns a copy to show in a password's place, with a bullet for each character. */
text_field text_field_masked(const text_field *field);

/* Inserts at the caret as many whole characters as fit. */
void text_field_type(text_field *field, const char *typed);
/* Takes typed text, an input method's draft and the keys that paste, and ignores other events. */
void text_field_handle(text_field *field, const SDL_Event *event);
/* Moves the caret, and erases. On a gamepad, right adds a character, up and down turn it, and left
 * erases. */
field_result text_field_press(text_field *field, key pressed);

#endif
