/* Reads what an encoder of any release wrote. It trusts nothing. */
#ifndef COMMON_REPLAY_DECODER_H
#define COMMON_REPLAY_DECODER_H

#include "common/replay/legend.h"
#include "common/replay/tape.h"

/* All zero but `key` is new. Its rows are laid out as ours, but hold the file's own numbers. */
typedef struct decoder {
    legend key;
    rows now[STORED_TABLES_MAX], before[STORED_TABLES_MAX];
} decoder;

void decoder_free(decoder *self);

/* Forgets the last frame, ready for a keyframe. */
void decoder_restart(decoder *self);
/* Moves on by one frame, or fails the tape. */
void decoder_advance(decoder *self, tape_reader *in);
void decoder_fill(const decoder *self, replay_frame *frame);

#endif
