#include "client/ui/sound/sfx.h"

#define ROW(name, file, decibels, rank, most_voices, pitch_spread)                                 \
    [SFX_##name] = {#file, decibels, RANK_##rank, most_voices, (float)(pitch_spread)},
#define CHASSIS_ROWS(number, name) SFX_OF_CHASSIS(ROW, number, name)
const sfx_def sfx_defs[SFX_COUNT] = {SFX_LIST(ROW) CHASSIS(CHASSIS_ROWS)};

#define ID(name, ...) SFX_##name,
#define CHASSIS_IDS(number, name) {SFX_OF_CHASSIS(ID, number, name)},
const chassis_sfx sfx_of_chassis[CHASSIS_COUNT] = {CHASSIS(CHASSIS_IDS)};
