/* Lines cut the map into a grid of bays, with an odd number each way. The floor is connected
 * because every partition has a way through, furniture leaves an aisle round its bay and closes
 * nothing in, and only bays in even rows and even columns are left out. Equipment keeps it
 * so: what blocks takes the place of a wall or a gap, but for a teleporter in the aisle's corner.
 */
#include "common/map/generator.h"

#include <assert.h>

#include "common/base/rng.h"
#include "common/map/theme.h"

enum { BAY_PITCH = 13, BAY_PITCH_MIN = 8, AISLE = 2, ZONE_SIDE_MAX = 9 };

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

static ground_kind yard(offset x, offset y) {
    return x.edge + y.edge < 2 && x.middle > 0 && y.middle > 0 ? GROUND_WALL
           : x.middle < 2 && y.middle < 2                      ? GROUND_GRATING
                                                               : GROUND_DECK;
}

/* The special cell that takes the place of a piece of furniture or of floor, or CELL_FLOOR to leave
 * that as it is. */
typedef cell_kind equipment(offset x, offset y, ground_kind ground);

static cell_kind vents(offset x, offset y, ground_kind ground) {
    return ground == GROUND_DECK && x.middle + y.middle < 3 ? CELL_STEAM : CELL_FLOOR;
}

static cell_kind cargo(offset x, offset y, ground_kind ground) {
    if (ground != GROUND_WALL)
        return CELL_FLOOR;
    return x.edge % 10 == 1 && y.edge % 10 == 1 ? CELL_BARREL : CELL_CRATE;
}

static cell_kind hiding_place(offset x, offset y, ground_kind ground) {
    return ground != GROUND_WALL && x.edge > 0 && y.edge > 0 && x.middle < 3 && y.middle < 3
               ? CELL_STEAM
               : CELL_FLOOR;
}

static cell_kind open_gaps(offset x, offset y, ground_kind ground) {
    (void)x, (void)y;
    return ground == GROUND_GAP ? CELL_PIT : CELL_FLOOR;
}

static cell_kind fuel(offset x, offset y, ground_kind ground) {
    return ground == GROUND_WALL && (x.edge == 0 || y.edge == 0) ? CELL_BARREL : CELL_FLOOR;
}

typedef struct furnishing {
    furniture *build;
    equipment *equip; /* It may be NULL. */
    bool breaks;      /* Its equipment has crates or barrels. */
    bool has_belt;    /* A conveyor runs round it. */
} furnishing;

/* The first few suit a bay of any size. */
static const furnishing furnishings[] = {
    {pillars, .equip = vents},      {stacks, cargo, .breaks = true},   {racks, .has_belt = true},
    {vault, .equip = hiding_place}, {bridged_pit, .equip = open_gaps}, {island, .equip = open_gaps},
    {core, .has_belt = true},       {cross, fuel, .breaks = true},
};
enum { REPEATING_FURNISHINGS = 3, BAY_BREAKABLES_MAX = 64 };
static const furnishing base_furnishing = {yard, cargo, .breaks = true},
                        zone_furnishing = {island, .equip = open_gaps};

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
    bool equipped;
    cell base_bay; /* The other base is opposite. */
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

/* Opposite bays have the same number. */
static int number_of(const plan *plan, cell bay) {
    int index = bay.y * plan->across.bays + bay.x;
    return int_min(index, plan->across.bays * plan->down.bays - 1 - index);
}

static cell centre_bay(const plan *plan) {
    return (cell){plan->across.bays / 2, plan->down.bays / 2};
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
    furnishing furnish;
    partition *divide;
    bool turned;
} part_design;

/* A base has room to gather in, and the zone has floor to stand on. On a map so large that it would
 * have too many crates, only some bays keep theirs. */
static furnishing adapt(const plan *plan, cell bay, furnishing chosen) {
    if (!plan->equipped)
        return (furnishing){.build = chosen.build};
    int bays = plan->across.bays * plan->down.bays, number = number_of(plan, bay);
    if (number == number_of(plan, centre_bay(plan)))
        return chosen.build == core ? zone_furnishing : chosen;
    if (number == number_of(plan, plan->base_bay))
        return base_furnishing;
    int spacing = 1 + bays * BAY_BREAKABLES_MAX / (MAP_BREAKABLES_MAX / 2);
    return chosen.breaks && number % spacing != 0 ? (furnishing){.build = chosen.build} : chosen;
}

static part_design design(const plan *plan, cell part, cell size) {
    rng rng = random_for(plan, part);
    int built = built_around(plan, part), lines = (part.x % 2 == 0) + (part.y % 2 == 0);
    if (built == 0)
        return (part_design){.plain = GROUND_GAP};
    if (lines == 0) {
        int choices = size.x * size.y > 2 * BAY_PITCH * BAY_PITCH ? REPEATING_FURNISHINGS
                                                                  : COUNT_OF(furnishings);
        furnishing chosen =
            adapt(plan, (cell){part.x / 2, part.y / 2}, furnishings[rng_below(&rng, choices)]);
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
    if (!look->furnish.build || x.edge < 0 || y.edge < 0)
        return look->plain;
    return look->turned ? look->furnish.build(y, x) : look->furnish.build(x, y);
}

/* A belt runs clockwise in the aisle's inner lane, and so is the same turned half round. */
static cell_kind belt_at(cell at, cell size) {
    int last_x = size.x - AISLE, last_y = size.y - AISLE, first = AISLE - 1;
    return at.y == first && at.x < last_x    ? CELL_CONVEYOR_RIGHT
           : at.x == last_x && at.y < last_y ? CELL_CONVEYOR_DOWN
           : at.y == last_y && at.x > first  ? CELL_CONVEYOR_LEFT
                                             : CELL_CONVEYOR_UP;
}

static cell_kind special_in(const part_design *look, cell at, cell size, ground_kind ground) {
    offset x = offset_in(at.x, size.x), y = offset_in(at.y, size.y);
    x.edge -= AISLE;
    y.edge -= AISLE;
    int depth = int_min(x.edge, y.edge);
    if (look->furnish.has_belt && depth == -1 && int_min(size.x, size.y) > 2 * AISLE)
        return belt_at(at, size);
    return look->furnish.equip && depth >= 0 ? look->furnish.equip(x, y, ground) : CELL_FLOOR;
}

static void build_cell(tilemap *map, cell at, ground_kind ground, cell_kind special) {
    theme_set(map, at, special > CELL_PIT && ground == GROUND_WALL ? GROUND_DECK : ground);
    if (special != CELL_FLOOR)
        tilemap_set_kind(map, at, special);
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
        for (at.x = 0; at.x < size.x; at.x++) {
            ground_kind ground = kind_in(&look, at, size);
            build_cell(plan->map, (cell){start.x + at.x, start.y + at.y}, ground,
                       special_in(&look, at, size, ground));
        }
}

static cell opposite(const tilemap *map, cell at) {
    return (cell){map->width - 1 - at.x, map->height - 1 - at.y};
}

static cell_box bay_box(const plan *plan, cell bay, int inset) {
    const int *xs = plan->across.lines + bay.x, *ys = plan->down.lines + bay.y;
    return (cell_box){{xs[0] + 1 + inset, ys[0] + 1 + inset},
                      {xs[1] - 1 - inset, ys[1] - 1 - inset}};
}

static bool is_wide(const plan *plan) {
    return plan->map->width >= plan->map->height;
}

/* The bases are at the ends of the longer side, as near its middle as a bay was built. */
static cell choose_base_bay(const plan *plan) {
    cell middle = centre_bay(plan), bay = is_wide(plan) ? (cell){0, middle.y} : (cell){middle.x, 0};
    if (is_built(plan, bay))
        return bay;
    return is_wide(plan) ? (cell){0, int_abs(middle.y - 1)} : (cell){int_abs(middle.x - 1), 0};
}

/* In an arena of one bay, a base is the aisle at its end. */
static void add_markers(const plan *plan) {
    tilemap *map = plan->map;
    cell_box zone = bay_box(plan, centre_bay(plan), AISLE),
             base = bay_box(plan, plan->base_bay, AISLE);
    if (cell_box_is_empty(zone))
        return;
    if (cell_equal(plan->base_bay, centre_bay(plan)))
        base = is_wide(plan) ? (cell_box){{1, zone.min.y}, {AISLE, zone.max.y}}
                             : (cell_box){{zone.min.x, 1}, {zone.max.x, AISLE}};
    LIST_PUSH(map->markers, (map_marker){MARKER_BASE, 1, .cells = base});
    LIST_PUSH(
        map->markers,
        (map_marker){MARKER_BASE, 2, .cells = {opposite(map, base.max), opposite(map, base.min)}});
    zone.min = (cell){int_max(zone.min.x, (map->width - ZONE_SIDE_MAX) / 2),
                      int_max(zone.min.y, (map->height - ZONE_SIDE_MAX) / 2)};
    LIST_PUSH(map->markers,
              (map_marker){MARKER_ZONE, 0, .cells = {zone.min, opposite(map, zone.min)}});
}

/* They join two far corners, each a bay away from a base's end of the map. */
static void add_teleporters(const plan *plan) {
    tilemap *map = plan->map;
    if (plan->across.bays * plan->down.bays == 1 ||
        int_min(map->width, map->height) < BAY_PITCH_MIN)
        return;
    cell corner = bay_box(plan, is_wide(plan) ? (cell){1, 0} : (cell){0, 1}, 0).min;
    teleporter_pair pair = {{corner, opposite(map, corner)}};
    tilemap_set_kind(map, pair.ends[0], CELL_TELEPORTER);
    tilemap_set_kind(map, pair.ends[1], CELL_TELEPORTER);
    LIST_PUSH(map->teleporters, pair);
}

static tilemap generate(int width, int height, uint64_t seed, bool equipped) {
    assert(int_min(width, height) >= GENERATOR_SIZE_MIN && int_max(width, height) <= MAP_SIZE_MAX);
    tilemap map = tilemap_create(width, height);
    rng rng = {seed};
    plan plan = {.map = &map, .seed = rng_next(&rng), .equipped = equipped};
    plan.across = divide(width, &rng);
    plan.down = divide(height, &rng);
    plan.base_bay = choose_base_bay(&plan);
    for (cell part = {0}; part.y <= 2 * plan.down.bays; part.y++)
        for (part.x = 0; part.x <= 2 * plan.across.bays; part.x++)
            build_part(&plan, part);
    if (equipped) {
        add_markers(&plan);
        add_teleporters(&plan);
    }
    return map;
}

tilemap generator_arena(int width, int height, uint64_t seed) {
    return generate(width, height, seed, false);
}

tilemap generator_equipped_arena(int width, int height, uint64_t seed) {
    return generate(width, height, seed, true);
}
