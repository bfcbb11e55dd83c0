/* What has been said, and the line being typed. */
#ifndef CLIENT_UI_HUD_CHAT_H
#define CLIENT_UI_HUD_CHAT_H

#include "client/ui/hud/frame.h"

enum { CHAT_LINES = 7 };

typedef struct chat_line {
    double at;
    message_chat said;
    colour paint;
} chat_line;

/* All zero is empty and closed. */
typedef struct chat {
    chat_line lines[CHAT_LINES]; /* The newest is first. */
    bool open, team_only;
    char draft[CHAT_SIZE];
} chat;

void chat_hear(chat *talk, const hud_frame *hud, const message_chat *said);
/* Takes in the uplink's news. */
void chat_update(chat *talk, const hud_frame *hud);
/* While it is open: edits the draft, and sends or drops it. */
void chat_press(chat *talk, uplink *link, key pressed);
void chat_draw(const chat *talk, const hud_frame *hud);

#endif
