/* Records a world, tick by tick, for a server or a training environment. */
#ifndef SERVER_RECORD_RECORDER_H
#define SERVER_RECORD_RECORDER_H

#include "common/replay/writer.h"
#include "server/game/world.h"

/* All zero records nothing. Set `writer` to begin, and close it to end. */
typedef struct recorder {
    replay_writer *writer;
    const tilemap *art; /* The map as it is drawn, for a world whose own has no tiles; or NULL. */
    bool keeps_inputs;
    bool is_behind; /* The world has changed since the last frame, and not by a tick. */
    bool in_chapter, in_round;
    rules rules;
    int64_t events_taken;
} recorder;

/* Call it for a new world, or one restored to another moment. Events are taken from this number on.
 */
void recorder_restart(recorder *self, int64_t first_event);
void recorder_note_new_map(recorder *self);

/* Call it just before each step, when the players' controls are set. */
void recorder_note_inputs(recorder *self, const world *world);

/* Call it after each step. It notices for itself that the rules have changed. */
void recorder_add_frame(recorder *self, const world *world);

/* These fill in a frame and return it, for the caller to add to and commit; or NULL if nothing is
 * being recorded. A still leaves the events to the next frame. */
replay_frame *recorder_fill_frame(recorder *self, const world *world);
replay_frame *recorder_fill_still(recorder *self, const world *world);

#endif
