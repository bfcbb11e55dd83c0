/* What has been said, and the line being typed. */
#ifndef CLIENT_UI_HUD_CHAT_H
#define CLIENT_UI_HUD_CHAT_H

#include "client/ui/hud/context.h"

enum { CHAT_LINES = 200 };

typedef struct chat_line {
    double at;
    message_chat chat;
    colour paint;
    bool is_reply; /* It is the server's reply to the player's own command. */
} chat_line;

/* All zero is empty and closed. */
typedef struct chat {
    chat_line lines[CHAT_LINES]; /* The newest is first. */
    int count;
    int newer, shown; /* How many lines are scrolled off the foot, and how many were last drawn. */
    float dragged;    /* A finger has dragged the lines this far, short of a whole line. */
    bool open, team_only;
    text_field draft;
    double replies_until;
} chat;

void chat_add_line(chat *self, const hud_context *hud, const message_chat *chat);
/* Adds the lines that the client has just received. */
void chat_update(chat *chat, const hud_context *hud);
void chat_open(chat *chat, bool team_only);
/* Scrolls, edits the draft, and sends or drops it. Call it only while the chat is open. */
void chat_press(chat *chat, net_client *client, key pressed, double now);
/* Scrolls after a finger that has moved down by a distance. */
void chat_drag(chat *chat, float distance);
/* Draws upwards from `bottom`, as far as `top`. A reply to a command may go higher, but over the
 * scores only while the chat is open. */
void chat_draw(chat *chat, const hud_context *hud, float top, float bottom, bool under_scores);
/* These are for a compact screen. The closed chat cuts each message to a line. The open one keeps
 * to the top of the screen, above a phone's keyboard. */
void chat_draw_closed(const chat *chat, const gui_context *screen, rect room);
void chat_draw_open(chat *chat, const hud_context *hud);

#endif
