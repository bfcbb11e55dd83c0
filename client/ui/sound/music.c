#include "client/ui/sound/music.h"

const track_def track_defs[TRACK_COUNT] = {
    [TRACK_SLIPSTREAM] = {"slipstream", 128, 24, MUSIC_LEVELS},
    [TRACK_SCRAPLINE] = {"scrapline", 120, 24, MUSIC_LEVELS},
    [TRACK_BULKHEAD] = {"bulkhead", 144, 24, MUSIC_LEVELS},
    [TRACK_REDSHIFT] = {"redshift", 160, 24, MUSIC_LEVELS},
    [TRACK_GANTRY] = {"gantry", 125, 24, MUSIC_LEVELS},
    [TRACK_TITLE] = {"title", 96, 32, 1},
    [TRACK_BOSS] = {"boss", 160, 40, 1},
    [TRACK_SANDBOX] = {"sandbox", 90, 24, 1},
};
