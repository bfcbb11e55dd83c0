/* Matches of bots, played with no clock and recorded. */
#ifndef TESTS_SUPPORT_RECORDED_MATCH_H
#define TESTS_SUPPORT_RECORDED_MATCH_H

#include "common/replay/reader.h"
#include "server/core/rounds/server_bots.h"
#include "server/record/recorder.h"

typedef struct recorded_match {
    world *world;
    recorder recorder;
    match match; /* Only as much as the bots need to see. */
    server_bots bots;
} recorded_match;

/* Takes over `terrain`. `changes` are as for arena_open. It must not move afterwards. */
void recorded_match_begin(recorded_match *self, const spool_def *file, mode_id mode,
                          terrain *terrain, int bots, const char *changes);
void recorded_match_run(recorded_match *self, int ticks);
/* Returns false if any of the recording was lost. */
bool recorded_match_end(recorded_match *self, problem *why);

/* A hash of all that a frame holds but its time and chapter. */
uint64_t recorded_match_hash(const replay_frame *frame);

#endif
