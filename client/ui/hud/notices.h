/* A mode's notices, as a stack of banners. Those that do not fit wait their turn. */
#ifndef CLIENT_UI_HUD_NOTICES_H
#define CLIENT_UI_HUD_NOTICES_H

#include "client/ui/hud/context.h"

enum { NOTICES_SHOWN = 3, NOTICES_MAX = 8 };

typedef struct notice_line {
    char text[sizeof(long_text)];
    piece_look look;
    int32_t team;
    double shown_at; /* It is 0 while it waits. */
} notice_line;

/* The oldest is first. All zero is empty. */
typedef struct notices {
    notice_watch watch;
    int count;
    notice_line lines[NOTICES_MAX];
} notices;

void notices_update(notices *self, const hud_context *hud);
/* Draws downwards from the top of `room`, and returns the height. */
float notices_draw(const notices *self, const hud_context *hud, rect room);

#endif
