#include "client/ui/sound/cues.h"

#define ROW(name, file, decibels, rank, most_voices, stray)                                        \
    [CUE_##name] = {#file, decibels, RANK_##rank, most_voices, (float)(stray)},
const cue_def cue_defs[CUE_COUNT] = {CUES(ROW)};
