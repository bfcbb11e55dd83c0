/* In the top right corner: who killed whom, who took which module, and who came and went. */
#ifndef CLIENT_UI_HUD_KILL_FEED_H
#define CLIENT_UI_HUD_KILL_FEED_H

#include "client/ui/hud/context.h"

enum { KILL_FEED_LINES = 5 };

typedef struct kill_feed_line {
    double at;
    hud_character actor, subject; /* The actor's name may be empty. */
    const char *icon;             /* It goes between the two names, and may be NULL. */
    const char *verb;             /* It goes after the names, and may be NULL. */
    bool own, is_module;          /* The icon of `module` then stands for `icon`. */
    module_id module;
} kill_feed_line;

/* The newest is first. All zero is empty. */
typedef struct kill_feed {
    kill_feed_line lines[KILL_FEED_LINES];
} kill_feed;

void kill_feed_update(kill_feed *self, const hud_context *hud);
void kill_feed_draw(const kill_feed *self, const hud_context *hud, float top);
/* Draws as many lines as fit in `room`. */
void kill_feed_draw_within(const kill_feed *self, const hud_context *hud, rect room);

#endif
