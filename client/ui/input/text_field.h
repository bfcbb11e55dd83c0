/* Editing one line of UTF-8, at its end. */
#ifndef CLIENT_UI_INPUT_TEXT_FIELD_H
#define CLIENT_UI_INPUT_TEXT_FIELD_H

#include "client/ui/input/key.h"

#define TEXT_FIELD_PAD_HELP "D-pad: right adds a letter, up and down turn it, left erases."

typedef enum field_result { FIELD_EDITING, FIELD_ENTERED, FIELD_CANCELLED } field_result;

/* Adds as many whole characters as fit. */
void text_field_type(char *text, size_t capacity, const char *typed);

/* Erases and pastes. On a gamepad, right adds a character, up and down turn it, and left erases. */
field_result text_field_press(char *text, size_t capacity, key pressed);

#endif
