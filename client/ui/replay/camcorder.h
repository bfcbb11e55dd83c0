/* Recording the match that one is in, and saying so on screen. */
#ifndef CLIENT_UI_REPLAY_CAMCORDER_H
#define CLIENT_UI_REPLAY_CAMCORDER_H

#include "client/replay/client_recorder.h"
#include "client/scene/scene.h"
#include "client/ui/pen.h"

/* All zero is off. */
typedef struct camcorder {
    client_recorder pages;
    replay_writer *ending; /* The last recording, until the disk has taken it. */
    const char *notice;
    double notice_at;
} camcorder;

bool camcorder_start(camcorder *self, const char *file, problem *why);
/* Stops, or starts a new file among the user's replays. */
void camcorder_toggle(camcorder *self, const scene *scene, double now);
/* After every net_client_update. */
void camcorder_update(camcorder *self, const net_client *client, double now);
void camcorder_close(camcorder *self);

/* `at` is the middle of its right edge. */
void camcorder_draw(const camcorder *self, const pen *ink, point at);

#endif
