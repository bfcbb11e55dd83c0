#include "client/ui/sound/sfx.h"

#define ROW(name, file, decibels, rank, most_voices, pitch_spread)                                 \
    [SFX_##name] = {#file, decibels, RANK_##rank, most_voices, (float)(pitch_spread)},
const sfx_def sfx_defs[SFX_COUNT] = {SFX_LIST(ROW)};
