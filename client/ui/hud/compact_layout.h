/* Where the parts of the HUD go on a compact screen: clear of each other, and of the thumbs. */
#ifndef CLIENT_UI_HUD_COMPACT_LAYOUT_H
#define CLIENT_UI_HUD_COMPACT_LAYOUT_H

#include "client/ui/input/touch_layout.h"

enum { FEED_LINE = 26, CHAT_LINE = 24, ROSTER_LINE = 35, COMPACT_CORNER = 168 };

/* A part that there is no room for has no height. */
typedef struct compact_layout {
    rect vitals, minimap, feed, chat;
    rect rosters; /* A spectator's cards go down its two sides. */
    rect banner;  /* This is its first row. Any others follow below it, and then a notice. */
    rect tip;     /* It suggests turning an upright phone. */
} compact_layout;

/* `view` is where the world shows. Without `on_touch` a gamepad's or keyboard's panels take the
 * foot of the screen. */
compact_layout compact_layout_of(point size, rect view, bool on_touch);

#endif
