/* Writes a frame as its difference from the one before. */
#ifndef COMMON_REPLAY_ENCODER_H
#define COMMON_REPLAY_ENCODER_H

#include "common/replay/tables.h"
#include "common/replay/tape.h"

enum { ENCODER_HINTS = 1 << 15 };

/* All zero is new. */
typedef struct encoder {
    int32_t hints[TABLE_COUNT][ENCODER_HINTS]; /* Where a row last was, by its key. May be stale. */
} encoder;

/* With no frame `before`, it writes a keyframe. */
void encoder_write(encoder *self, tape *out, const replay_frame *before, const replay_frame *now);

#endif
