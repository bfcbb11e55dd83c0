/* In the top right corner: who killed whom, and who came and went. */
#ifndef CLIENT_UI_HUD_FEED_H
#define CLIENT_UI_HUD_FEED_H

#include "client/ui/hud/frame.h"

enum { FEED_LINES = 5 };

typedef struct feed_line {
    double at;
    hud_person actor, subject; /* The actor's name may be empty. */
    const char *icon;          /* Between the two, or NULL; */
    const char *verb;          /* and after them. */
    bool own;
} feed_line;

/* The newest is first. All zero is empty. */
typedef struct feed {
    feed_line lines[FEED_LINES];
} feed;

void feed_update(feed *shown, const hud_frame *hud);
void feed_draw(const feed *shown, const hud_frame *hud);

#endif
