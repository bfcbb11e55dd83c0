#include "common/map/station.h"

#include "common/map/generator.h"

tilemap station_generate(const station_def *def) {
    int side = 64;
    while (side * side < def->players * (def->teams ? 100 : 220))
        side += 8;
    return generator_equipped_arena(side, side, def->seed);
}
