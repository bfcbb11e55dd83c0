/* Fills a scene from a replay, as if for a spectator who sees everything. It needs no window. Times
 * are in ticks since the replay began, and may fall between two. */
#ifndef CLIENT_REPLAY_PLAYBACK_H
#define CLIENT_REPLAY_PLAYBACK_H

#include "client/scene/scene.h"
#include "common/replay/reader.h"

typedef struct playback playback;

/* Puts the first frame into `scene`, which must outlive it. Fails if there is nothing to show. */
playback *playback_open(const char *file, scene *scene, problem *why);
void playback_close(playback *self);

/* Plays on by 0 or more ticks, and gives the scene the events on the way. It stops at the end, and
 * passes over damage. */
void playback_advance(playback *self, double ticks);
/* Jumps, and sets the scene's `cut`. */
void playback_seek(playback *self, double time);

typedef struct playback_status {
    const replay *source;
    double time;
    int32_t last;              /* The time at which it stops. */
    const replay_frame *frame; /* The last frame at or before `time`. */
    LIST(replay_chat) chat;    /* What was said during the last advance. */
    problem damage;            /* It describes the last damage met, or is empty. */
} playback_status;
const playback_status *playback_get_status(const playback *self);

#endif
