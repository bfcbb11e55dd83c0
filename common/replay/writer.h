/* Writes a replay. For each tick that is to be kept, fill in replay_writer_frame and commit it. */
#ifndef COMMON_REPLAY_WRITER_H
#define COMMON_REPLAY_WRITER_H

#include "common/replay/chapter.h"
#include "common/replay/frame.h"
#include "common/replay/spool.h"

typedef struct replay_writer replay_writer;

/* A name in `folder` that says when and what, such as 2030-01-31_18.05.09_teams_Drydock.replay. */
file_path replay_name_in(const char *folder, const replay_chapter *first);

replay_writer *replay_writer_open(const spool_def *def, problem *why);

/* Call this before the first frame, and whenever the map, the mode or the rules change. */
void replay_writer_begin_chapter(replay_writer *self, const replay_chapter *chapter);
/* Says who owns the map of the chapters that follow, which then cost the same at any size. */
void replay_writer_borrow_from(replay_writer *self, map_lender lender);
/* The frame to fill in. After each commit it is another one, which starts empty. */
replay_frame *replay_writer_frame(replay_writer *self);
void replay_writer_commit(replay_writer *self);
/* Keeps the frame as a still: how things stand between two ticks. It adds nothing to the play. */
void replay_writer_commit_still(replay_writer *self);

/* Why it has stopped, or NULL. What was written until then can be played. */
const char *replay_writer_failure(const replay_writer *self);
/* Ends the replay without waiting. True once replay_writer_close would not wait either. */
bool replay_writer_finish(replay_writer *self);
/* Finishes the replay and frees the writer. False if anything was lost. */
bool replay_writer_close(replay_writer *self, problem *why);

#endif
