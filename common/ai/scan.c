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

static int_lanes repeated(int32_t value) {
    return (int_lanes){0} + value;
}

scanner scanner_of(const view *view) {
    const standing *own = &view->own.standing;
    vec2 at = view->own.pose.position, reach = vec2_sub(rules_view_area(view->rules, at).max, at);
    return (scanner){.x = repeated(at.x),
                     .y = repeated(at.y),
                     .reach_x = repeated(reach.x),
                     .reach_y = repeated(reach.y),
                     .first_column = repeated(cell_at(at).x - ORBYARD_GRID_RADIUS),
                     .first_row = repeated(cell_at(at).y - ORBYARD_GRID_RADIUS),
                     .id = repeated(own->id),
                     .team = repeated(own->team == TEAM_NONE ? NO_TEAM : own->team)};
}

static int_lanes is_any_negative(int_lanes a, int_lanes b, int_lanes c, int_lanes d) {
    return (a | b | c | d) >> 31;
}

/* As a float's bits, which sort as it does. */
static int_lanes squared_length(int_lanes x, int_lanes y) {
    float_lanes across = __builtin_convertvector(x, float_lanes);
    float_lanes down = __builtin_convertvector(y, float_lanes);
    return (int_lanes)(across * across + down * down + 1);
}

shortlist scan(const scanner *eyes, const sightings *things, bool allies, orbyard_grid *cells,
               orbyard_channel channel) {
    const sighting_block *blocks = things->blocks.items;
    int_lanes wants_allies = repeated(allies ? -1 : 0),
              plane = repeated((int)channel * SIDE * SIDE);
    double none = key_of(UNSEEN, 0), nearest[SCAN_NEAREST] = {none, none, none, none};
    for (int i = 0, count = things->blocks.count; i < count; i++) {
        const sighting_block *block = &blocks[i];
        int_lanes x = block->x - eyes->x, y = block->y - eyes->y, tag = block->tag;
        int_lanes ignored = is_any_negative(eyes->reach_x + x, eyes->reach_x - x, eyes->reach_y + y,
                                            eyes->reach_y - y) |
                            (block->owner == eyes->id) |
                            ((block->team == eyes->team) ^ wants_allies);
        int_lanes distance = (squared_length(x, y) & ~ignored) | (UNSEEN & ignored);
        int_lanes column = (block->x >> FIXED_BITS) - eyes->first_column;
        int_lanes row = (block->y >> FIXED_BITS) - eyes->first_row;
        int_lanes unmarked =
            ignored | is_any_negative(column, row, SIDE - 1 - column, SIDE - 1 - row);
        int_lanes offset = (plane + row * SIDE + column) & ~unmarked;
#pragma GCC unroll 4
        for (int lane = 0; lane < LANES; lane++) {
            insert(nearest, key_of(distance[lane], tag[lane]));
            ((uint8_t *)cells)[(uint32_t)offset[lane]] = 1;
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
