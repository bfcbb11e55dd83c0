/* One short line of what the player can do just now, with the control that does it. */
#ifndef CLIENT_UI_HUD_PROMPT_H
#define CLIENT_UI_HUD_PROMPT_H

#include "client/ui/hud/context.h"

typedef struct prompt {
    long_text words;  /* They are empty if there is nothing to say. */
    command command;  /* It is COMMAND_COUNT if no control is needed. */
    const char *icon; /* That of the control, for a touch screen. */
} prompt;

prompt prompt_of(const scene *scene);
/* `foot` is how much of the bottom of a desktop's screen is taken. */
void prompt_draw(const hud_context *hud, float foot);

#endif
