/* A mode's labels name controls in braces, as in "Cross with {dash}". This gives the key, button or
 * stick that the player is using for each. */
#ifndef CLIENT_UI_FRONTEND_CONTROL_NAMES_H
#define CLIENT_UI_FRONTEND_CONTROL_NAMES_H

#include "client/ui/frontend/frontend.h"
#include "client/ui/gui/ui_text.h"

/* A stretch of plain words, or the name of one control. */
typedef struct label_part {
    long_text words;
    bool is_control;
    const char *icon; /* A touch button has this state of the "icon" sheet on it. */
} label_part;

/* Reads the next part and moves past it. Returns false at the end. Braces round anything that is
 * not a control are plain words. */
bool control_names_next(const frontend *frontend, const char **label, label_part *part);
/* Gives the whole label, with each control's name in square brackets. */
long_text control_names_fill(const frontend *frontend, const char *label);

#endif
