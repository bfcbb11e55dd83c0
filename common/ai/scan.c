/* In training this meets tens of millions of things a second, and a branch that chance decides
 * would cost more than it saved. So a test is a mask: all ones where it holds. */
#include "common/ai/scan.h"

#include <string.h>

enum { SIDE = ORBYARD_GRID_SIDE, NO_TEAM = -1 };

/* Read as a double, a key's high word is the squared distance, and its low word is the tag. The
 * order is the integers' own, but doubles have instructions for the least and the greatest. */
enum { UNSEEN = 0x7fe00000 };

static double key_of(int32_t high, int32_t low) {
    uint64_t bits = (uint64_t)high << 32 | (uint32_t)low;
    double key;
    memcpy(&key, &bits, sizeof key);
    return key;
}

static unsigned place_of(double key) {
    uint64_t bits;
    memcpy(&bits, &key, sizeof bits);
    return bits & ((1 << SIGHTING_PLACE_BITS) - 1);
}

static void insert(double nearest[SCAN_NEAREST], double key) {
#pragma GCC unroll 4
    for (int i = 0; i < SCAN_NEAREST; i++) {
        double held = nearest[i];
        nearest[i] = held < key ? held : key;
        key = held > key ? held : key;
    }
}

static int_lanes is_between(int_lanes value, int32_t low, int32_t high) {
    return (value > low - 1) & (value < high + 1);
}

/* As a float's bits, which sort as it does. */
static int_lanes squared_length(int_lanes x, int_lanes y) {
    float_lanes across = __builtin_convertvector(x, float_lanes);
    float_lanes down = __builtin_convertvector(y, float_lanes);
    return (int_lanes)(across * across + down * down + 1);
}

shortlist scan(const scanner *eyes, const sightings *things, bool allies, orbyard_grid *cells,
               orbyard_channel channel) {
    const scanner self = *eyes; /* The grid's bytes could alias anything else. */
    const sighting_block *blocks = things->blocks.items;
    int32_t own_team = self.team == TEAM_NONE ? NO_TEAM : self.team, others = allies ? 0 : -1;
    double none = key_of(UNSEEN, 0), nearest[SCAN_NEAREST] = {none, none, none, none};
    for (int i = 0, count = things->blocks.count; i < count; i++) {
        const sighting_block *block = &blocks[i];
        int_lanes x = block->x - self.at.x, y = block->y - self.at.y, tag = block->tag;
        int_lanes wanted = is_between(x, -self.reach.x, self.reach.x) &
                           is_between(y, -self.reach.y, self.reach.y) & (block->owner != self.id) &
                           ((block->team == own_team) ^ others);
        int_lanes distance = (squared_length(x, y) & wanted) | (UNSEEN & ~wanted);
        int_lanes column = (block->x >> FIXED_BITS) - self.corner.x;
        int_lanes row = (block->y >> FIXED_BITS) - self.corner.y;
        int_lanes offset = (((int)channel * SIDE + row) * SIDE + column) & wanted &
                           is_between(column, 0, SIDE - 1) & is_between(row, 0, SIDE - 1);
#pragma GCC unroll 4
        for (int lane = 0; lane < LANES; lane++) {
            insert(nearest, key_of(distance[lane], tag[lane]));
            ((uint8_t *)cells)[offset[lane]] = 1;
        }
    }
    shortlist found = {.count = 0};
#pragma GCC unroll 4
    for (int i = 0; i < SCAN_NEAREST; i++) {
        found.places[i] = place_of(nearest[i]);
        found.count += nearest[i] < none;
    }
    return found;
}
