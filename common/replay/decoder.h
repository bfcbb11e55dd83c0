/* Decodes the frames that an encoder of any release wrote. It trusts nothing in them. */
#ifndef COMMON_REPLAY_DECODER_H
#define COMMON_REPLAY_DECODER_H

#include "common/replay/byte_stream.h"
#include "common/replay/file_schema.h"

/* A new decoder is all zero but for `schema`. Its rows have this release's layout, but hold the
 * file's own numbers until decoder_fill translates them. */
typedef struct decoder {
    file_schema schema;
    rows now[STORED_TABLES_MAX], before[STORED_TABLES_MAX];
} decoder;

void decoder_free(decoder *self);

/* Forgets the last frame, ready for a keyframe. */
void decoder_restart(decoder *self);
/* Moves on by one frame. A frame that makes no sense sets `in->failed`. */
void decoder_advance(decoder *self, byte_reader *in);
void decoder_fill(const decoder *self, replay_frame *frame);

#endif
