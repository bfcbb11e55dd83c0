/* Lines cut the map into a grid of bays, with an odd number each way. The floor is connected
 * because every partition has a way through, furniture leaves an aisle round its bay and closes
 * nothing in, and only bays in even rows and even columns are left out. */
#include "common/map/generator.h"

#include <assert.h>

#include "common/base/rng.h"
#include "common/map/theme.h"

enum { BAY_PITCH = 13, BAY_PITCH_MIN = 8, AISLE = 2 };

/* A cell's place along one side of a bay, counted from the nearer end and from the middle. */
typedef struct offset {
    int edge, middle;
} offset;

static offset offset_in(int place, int length) {
    int edge = int_min(place, length - 1 - place);
    return (offset){edge, (length - 1) / 2 - edge};
}

/* What stands in a bay. `x.edge` and `y.edge` are 0 beside the aisle. */
typedef ground_kind furniture(offset x, offset y);

static ground_kind pillars(offset x, offset y) {
    return x.edge % 4 == 0 && y.edge % 4 == 0 && x.middle > 0 && y.middle > 0 ? GROUND_WALL
                                                                              : GROUND_DECK;
}

static ground_kind stacks(offset x, offset y) {
    return x.edge % 5 < 2 && y.edge % 5 < 2 && x.middle > 0 && y.middle > 0 ? GROUND_WALL
                                                                            : GROUND_DECK;
}

static ground_kind racks(offset x, offset y) {
    return y.edge % 4 == 0 && y.middle > 0 && x.middle % 6 > 0 ? GROUND_WALL : GROUND_DECK;
}

static ground_kind vault(offset x, offset y) {
    if (x.edge == 0 || y.edge == 0)
        return x.middle > 1 && y.middle > 1 ? GROUND_WALL : GROUND_DECK;
    return x.edge > 1 && y.edge > 1 ? GROUND_GRATING : GROUND_DECK;
}

static ground_kind bridged_pit(offset x, offset y) {
    return y.middle < 1 + (y.edge + y.middle > 3) ? GROUND_GRATING
           : x.edge + y.edge > 0                  ? GROUND_GAP
                                                  : GROUND_WALL;
}

static ground_kind island(offset x, offset y) {
    if (x.edge > 1 && y.edge > 1)
        return GROUND_DECK;
    return x.middle < 2 || y.middle < 2 ? GROUND_GRATING : GROUND_GAP;
}

static ground_kind core(offset x, offset y) {
    if (x.edge == 0 || y.edge == 0)
        return GROUND_GRATING;
    return x.edge > 2 && y.edge > 2 ? GROUND_GAP : GROUND_WALL;
}

static ground_kind cross(offset x, offset y) {
    if (x.middle < 2 && y.middle < 2)
        return GROUND_GRATING;
    return x.middle == 0 || y.middle == 0 ? GROUND_WALL : GROUND_DECK;
}

/* The first few suit a bay of any size. */
static furniture *const furnishings[] = {pillars,     stacks, racks, vault,
                                         bridged_pit, island, core,  cross};
enum { REPEATING_FURNISHINGS = 3 };

/* What lies between two bays. */
typedef ground_kind partition(offset along);

static ground_kind opening(offset along) {
    return along.edge < 1 && along.middle > 1 ? GROUND_WALL : GROUND_DECK;
}

static ground_kind gate(offset along) {
    return along.middle < 2 ? GROUND_GRATING : GROUND_WALL;
}

static ground_kind side_doors(offset along) {
    return along.edge == 1 || along.edge == 2 ? GROUND_DECK : GROUND_WALL;
}

static ground_kind screen(offset along) {
    return along.middle < 2 ? GROUND_WALL : GROUND_DECK;
}

static partition *const partitions[] = {opening, opening, gate, gate, side_doors, screen};

typedef struct axis {
    int bays;
    int lines[MAP_SIZE_MAX / BAY_PITCH + 2]; /* Bay i lies between lines i and i + 1. */
} axis;

typedef struct plan {
    tilemap *map;
    uint64_t seed;
    axis across, down;
} plan;

static axis divide(int length, rng *rng) {
    axis cut = {.bays = (length - 1) / BAY_PITCH | 1};
    int play = int_clamp(((length - 1) / cut.bays - BAY_PITCH_MIN) / 2, 0, 2);
    for (int i = 0; i <= cut.bays / 2; i++) {
        cut.lines[i] = i == 0 ? 0 : i * (length - 1) / cut.bays + rng_range(rng, -play, play);
        cut.lines[cut.bays - i] = length - 1 - cut.lines[i];
    }
    return cut;
}

/* A part is a bay, a partition or a corner: even coordinates are lines, and odd ones lie between.
 * Opposite parts share their random numbers. */
static rng random_for(const plan *plan, cell part) {
    int columns = 2 * plan->across.bays + 1, rows = 2 * plan->down.bays + 1;
    int index = part.y * columns + part.x;
    return (rng){rng_mix(plan->seed + (uint64_t)int_min(index, columns * rows - 1 - index))};
}

static bool is_built(const plan *plan, cell bay) {
    cell last = {plan->across.bays - 1, plan->down.bays - 1};
    if (bay.x < 0 || bay.y < 0 || bay.x > last.x || bay.y > last.y)
        return false;
    bool needed = bay.x % 2 || bay.y % 2 || last.x * last.y <= 4 ||
                  (2 * bay.x == last.x && 2 * bay.y == last.y);
    rng rng = random_for(plan, (cell){2 * bay.x + 1, 2 * bay.y + 1});
    return needed || rng_mix(rng.state) % 100 >= 35;
}

/* How many built bays a part touches. */
static int built_around(const plan *plan, cell part) {
    int count = 0;
    for (int y = (part.y + 1) / 2 - 1; y <= part.y / 2; y++)
        for (int x = (part.x + 1) / 2 - 1; x <= part.x / 2; x++)
            count += is_built(plan, (cell){x, y});
    return count;
}

typedef struct part_design {
    ground_kind plain; /* What a cell is where neither function below decides. */
    furniture *furnish;
    partition *divide;
    bool turned;
} part_design;

static part_design design(const plan *plan, cell part, cell size) {
    rng rng = random_for(plan, part);
    int built = built_around(plan, part), lines = (part.x % 2 == 0) + (part.y % 2 == 0);
    if (built == 0)
        return (part_design){.plain = GROUND_GAP};
    if (lines == 0) {
        int choices = size.x * size.y > 2 * BAY_PITCH * BAY_PITCH ? REPEATING_FURNISHINGS
                                                                  : COUNT_OF(furnishings);
        furniture *chosen = furnishings[rng_below(&rng, choices)];
        return (part_design){GROUND_DECK, .furnish = chosen, .turned = rng_percent(&rng, 50)};
    }
    if (lines == 2 || built == 1)
        return (part_design){.plain = GROUND_WALL};
    return (part_design){.divide = int_max(size.x, size.y) < BAY_PITCH_MIN - 1
                                       ? opening
                                       : partitions[rng_below(&rng, COUNT_OF(partitions))]};
}

static ground_kind kind_in(const part_design *look, cell at, cell size) {
    offset x = offset_in(at.x, size.x), y = offset_in(at.y, size.y);
    if (look->divide)
        return look->divide(size.x > 1 ? x : y);
    x.edge -= AISLE;
    y.edge -= AISLE;
    if (!look->furnish || x.edge < 0 || y.edge < 0)
        return look->plain;
    return look->turned ? look->furnish(y, x) : look->furnish(x, y);
}

static int part_start(const axis *cut, int part) {
    return cut->lines[part / 2] + part % 2;
}

static void build_part(const plan *plan, cell part) {
    cell start = {part_start(&plan->across, part.x), part_start(&plan->down, part.y)};
    cell size = {part_start(&plan->across, part.x + 1) - start.x,
                 part_start(&plan->down, part.y + 1) - start.y};
    part_design look = design(plan, part, size);
    for (cell at = {0}; at.y < size.y; at.y++)
        for (at.x = 0; at.x < size.x; at.x++)
            theme_set(plan->map, (cell){start.x + at.x, start.y + at.y}, kind_in(&look, at, size));
}

tilemap generator_arena(int width, int height, uint64_t seed) {
    assert(int_min(width, height) >= GENERATOR_SIZE_MIN && int_max(width, height) <= MAP_SIZE_MAX);
    tilemap map = tilemap_create(width, height);
    rng rng = {seed};
    plan plan = {.map = &map, .seed = rng_next(&rng)};
    plan.across = divide(width, &rng);
    plan.down = divide(height, &rng);
    for (cell part = {0}; part.y <= 2 * plan.down.bays; part.y++)
        for (part.x = 0; part.x <= 2 * plan.across.bays; part.x++)
            build_part(&plan, part);
    return map;
}
