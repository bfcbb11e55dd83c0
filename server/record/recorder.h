/* Records a world, tick by tick, for a server or a training environment. */
#ifndef SERVER_RECORD_RECORDER_H
#define SERVER_RECORD_RECORDER_H

#include "common/replay/writer.h"
#include "server/game/world.h"

/* All zero records nothing. */
typedef struct recorder {
    replay_writer *out;
    replay_chapter chapter;
    int64_t events_taken;
} recorder;

replay_chapter recorder_chapter_of(const world *game);

/* Before the first tick of each new world. It takes the events that have happened already. */
void recorder_begin_world(recorder *self, const world *game);
/* When the map has been changed, or the world has been put back to another moment. */
void recorder_begin_chapter(recorder *self, const world *game);

/* After each step. It notices for itself that the rules have changed. */
void recorder_take(recorder *self, const world *game);

/* Adds the world as it is to a frame: all but the events. */
void recorder_describe(const world *game, replay_frame *frame);

#endif
