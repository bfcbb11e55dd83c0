/* Watching a replay: its pace, its keys, and its timeline. */
#ifndef CLIENT_UI_SESSION_REPLAY_CONTROLS_H
#define CLIENT_UI_SESSION_REPLAY_CONTROLS_H

#include "client/replay/playback.h"
#include "client/ui/frontend/frontend.h"
#include "client/ui/platform/session_def.h"

enum { TIMELINE_SLICES = 400, TIMELINE_HEIGHT = 56 };
#define SPEED_LEAST 0.25
#define SPEED_MOST 8.0

typedef struct replay_controls {
    playback *playback; /* It is NULL unless a replay is open. */
    double speed;
    bool paused, dragging;
    double clock;  /* This is the time of the last update in seconds, or 0. */
    double wanted; /* The next update jumps to this tick, unless it is below 0. */
    int steps;     /* The next update plays this many ticks, even in a pause. */
    replay_slice slices[TIMELINE_SLICES];
} replay_controls;

bool replay_controls_open(replay_controls *self, const playback_def *def, scene *scene,
                          problem *why);
void replay_controls_close(replay_controls *self);

/* Returns false if the key is not one of the replay's controls. */
bool replay_controls_press(replay_controls *self, const frontend *frontend, key pressed,
                           bool repeated);
void replay_controls_release(replay_controls *self, key released);
/* Returns false if the finger did not come down on the timeline. */
bool replay_controls_touch(replay_controls *self, const frontend *frontend, const finger *finger,
                           finger_phase phase);
void replay_controls_point(replay_controls *self, const frontend *frontend);

/* Brings the scene to `now`. */
void replay_controls_update(replay_controls *self, double now, bool held);
bool replay_controls_has_ended(const replay_controls *self);

/* Draws the timeline along the bottom of the screen. */
void replay_controls_draw(const replay_controls *self, const frontend *frontend);

#endif
