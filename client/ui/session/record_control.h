/* Recording the match that one is in, and saying so on screen. */
#ifndef CLIENT_UI_SESSION_RECORD_CONTROL_H
#define CLIENT_UI_SESSION_RECORD_CONTROL_H

#include "client/replay/client_recorder.h"
#include "client/scene/scene.h"
#include "client/ui/gui/gui.h"

/* All zero is not recording. */
typedef struct record_control {
    client_recorder recorder;
    replay_writer *ending; /* This is the last recording, until the disk has taken it. */
    const char *notice;
    double notice_at;
} record_control;

bool record_control_start(record_control *self, const char *file, problem *why);
/* Stops, or starts a new file among the user's replays. */
void record_control_toggle(record_control *self, const scene *scene, double now);
/* Call it after every net_client_update. */
void record_control_update(record_control *self, const net_client *client, double now);
void record_control_close(record_control *self);

/* Returns whether there is a badge or a notice to draw. */
bool record_control_shows(const record_control *self, double now);
/* `at` is the middle of the badge's right edge. */
void record_control_draw(const record_control *self, const gui_context *gui, point at);

#endif
