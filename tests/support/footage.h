/* Matches of bots, played with no clock and recorded. */
#ifndef TESTS_SUPPORT_FOOTAGE_H
#define TESTS_SUPPORT_FOOTAGE_H

#include "common/replay/reader.h"
#include "server/core/rounds/server_bots.h"
#include "server/record/recorder.h"

typedef struct footage {
    world *world;
    recorder film;
    match match; /* Only as much as the bots need to see. */
    server_bots bots;
} footage;

/* Takes over `terrain`. `changes` are as for arena_open. It must not move afterwards. */
void footage_begin(footage *self, const spool_def *file, mode_id mode, terrain *terrain, int bots,
                   const char *changes);
void footage_run(footage *self, int ticks);
/* Returns false if any of the recording was lost. */
bool footage_end(footage *self, problem *why);

/* A hash of all that a frame holds but its time and chapter. */
uint64_t footage_hash(const replay_frame *frame);

#endif
