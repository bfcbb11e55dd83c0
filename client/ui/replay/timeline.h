/* The bar along the bottom of a replay: where its parts are, and how it looks. */
#ifndef CLIENT_UI_REPLAY_TIMELINE_H
#define CLIENT_UI_REPLAY_TIMELINE_H

#include "client/ui/replay/projector.h"

typedef struct timeline_layout {
    rect whole, toggle, slower, faster;
    rect track, grip; /* The line, and the room round it that takes a click. */
} timeline_layout;

timeline_layout timeline_lay_out(const pen *ink);
/* How far along the replay a point is, from 0 to 1. */
float timeline_share_at(const pen *ink, point at);

void timeline_draw(const projector *show, const shell *home);

#endif
