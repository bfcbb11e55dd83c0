/* Writes a frame as its difference from the one before. */
#ifndef COMMON_REPLAY_ENCODER_H
#define COMMON_REPLAY_ENCODER_H

#include "common/replay/byte_stream.h"
#include "common/replay/tables.h"

enum { ENCODER_HINTS = 1 << 15 };

/* All zero is a new encoder. */
typedef struct encoder {
    /* The index that a row last had, by a hash of its key. A hint may be stale, so each is checked
     * before use. */
    int32_t hints[TABLE_COUNT][ENCODER_HINTS];
} encoder;

/* With no frame `before`, it writes a keyframe. */
void encoder_write(encoder *self, byte_writer *out, const replay_frame *before,
                   const replay_frame *now);

#endif
