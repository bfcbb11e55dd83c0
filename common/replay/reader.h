/* Reads a replay, from any point, in memory that does not depend on its length. Times are ticks
 * since it began. It trusts nothing in the file. */
#ifndef COMMON_REPLAY_READER_H
#define COMMON_REPLAY_READER_H

#include "common/replay/chapter.h"
#include "common/replay/frame.h"

typedef struct replay replay;

typedef struct replay_summary {
    int format;
    int32_t ticks;
    int chapters;
    int64_t kills, size;
    bool complete;                  /* It was not cut short. Its contents may yet be damaged. */
    char version[32], recorded[32]; /* The release that wrote it, and when. Either may be empty. */
} replay_summary;

/* A file that stops early, at any byte, or is damaged further on, opens with what comes before. */
replay *replay_open(const char *name, problem *why);
void replay_close(replay *self);
const replay_summary *replay_summarize(const replay *self);

typedef enum replay_result { REPLAY_FRAME, REPLAY_END, REPLAY_DAMAGED } replay_result;

/* Reads the next frame. After damage, it goes on with the next chunk of play that it can reach. */
replay_result replay_read(replay *self, replay_frame *frame, problem *why);
/* The frame that shows at `time`, or the nearest. Reading goes on from there. */
replay_result replay_seek(replay *self, int32_t time, replay_frame *frame, problem *why);

/* Goes back to the start. From then on replay_read gives the stills too, so do not seek. */
void replay_rewind_with_stills(replay *self);

/* Returns NULL if the chapter is damaged. It lasts until another chapter has been asked for, and
 * its `terrain` lasts until another map has. That shows the cells of the last frame given. */
const replay_chapter *replay_chapter_of(replay *self, const replay_frame *frame, problem *why);

typedef struct replay_slice {
    int kills, captures, chapters;
} replay_slice;
/* Cuts the replay into `count` equal slices. Counts in each the ticks that have a kill, the
 * chapters that begin, and the chunks of play that begin and have a capture. */
void replay_timeline(const replay *self, replay_slice *slices, int count);

#endif
