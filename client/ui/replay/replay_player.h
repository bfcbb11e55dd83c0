/* Watching a replay: its pace, its keys, and its timeline. */
#ifndef CLIENT_UI_REPLAY_REPLAY_PLAYER_H
#define CLIENT_UI_REPLAY_REPLAY_PLAYER_H

#include "client/replay/playback.h"
#include "client/ui/frontend.h"
#include "client/ui/session_def.h"

enum { TIMELINE_SLICES = 400, TIMELINE_HEIGHT = 56 };
#define SPEED_LEAST 0.25
#define SPEED_MOST 8.0

typedef struct replay_viewer {
    playback *playback; /* It is NULL unless a replay is open. */
    double speed;
    bool paused, dragging;
    double clock;  /* This is the time of the last update in seconds, or 0. */
    double wanted; /* The next update jumps to this tick, unless it is below 0. */
    int steps;     /* The next update plays this many ticks, even in a pause. */
    replay_slice slices[TIMELINE_SLICES];
} replay_viewer;

bool replay_player_open(replay_viewer *self, const replay_player_def *def, scene *scene,
                        problem *why);
void replay_player_close(replay_viewer *self);

/* Returns false if the key is not one of the replay's controls. */
bool replay_player_press(replay_viewer *self, const frontend *frontend, key pressed, bool repeated);
void replay_player_release(replay_viewer *self, key released);
/* Returns false if the finger did not come down on the timeline. */
bool replay_player_touch(replay_viewer *self, const frontend *frontend, const finger *finger,
                         finger_phase phase);
void replay_player_point(replay_viewer *self, const frontend *frontend);

/* Brings the scene to `now`. */
void replay_player_update(replay_viewer *self, double now, bool held);
bool replay_player_has_ended(const replay_viewer *self);

/* Draws the timeline along the bottom of the screen. */
void replay_player_draw(const replay_viewer *self, const frontend *frontend);

#endif
