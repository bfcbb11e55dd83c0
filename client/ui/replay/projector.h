/* Watching a replay: its pace, its keys, and the mouse on its timeline. */
#ifndef CLIENT_UI_REPLAY_PROJECTOR_H
#define CLIENT_UI_REPLAY_PROJECTOR_H

#include "client/replay/playback.h"
#include "client/ui/shell.h"

enum { PROJECTOR_SLICES = 400, TIMELINE_HEIGHT = 56 };
#define SPEED_LEAST 0.25
#define SPEED_MOST 8.0

typedef struct projector_def {
    file_path file;      /* Empty for none. */
    double start, speed; /* In seconds; and 0 for the usual. */
    bool filming;        /* The frames go to a program, so no controls are drawn. */
} projector_def;

typedef struct projector {
    playback *reel; /* NULL unless it is open. */
    double speed;
    bool paused, dragging;
    double clock;  /* As of the last update, in seconds; or 0. */
    double wanted; /* The time to jump to at the next, or below 0, */
    int steps;     /* and the ticks to play though it is paused. */
    replay_slice slices[PROJECTOR_SLICES];
} projector;

bool projector_open(projector *self, const projector_def *def, scene *scene, problem *why);
void projector_close(projector *self);

/* False if the key is not one of its own. */
bool projector_press(projector *self, const shell *home, key pressed, bool repeated);
void projector_release(projector *self, key released);
void projector_point(projector *self, const shell *home);

/* Brings the scene to `now`. */
void projector_update(projector *self, double now, bool held);
bool projector_has_ended(const projector *self);

#endif
