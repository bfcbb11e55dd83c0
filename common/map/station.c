/* A station is a square of districts, which chasms part and bridges join. Each district is a square
 * of plots. Bases and zones take theirs first, then a landmark, and then rooms of the district's
 * trade. Districts that the symmetry pairs have the same rooms, but each in its own style. */
#include "common/map/station.h"

#include <assert.h>

#include "common/base/text_format.h"
#include "common/map/station_teams.h"

enum {
    CELLS_A_TEAM_PLAYER = 90,
    CELLS_A_LONE_PLAYER = 220,
    STYLES_A_ROW = 3, /* This step between rows keeps a style from touching itself. */
    PLOTS_FOR_AVENUES = 4,
    PLOTS_FOR_BELTS = 5,
    BLOCK_PERCENT = 45,
    INLET_PERCENT = 30,
    CORNER_CUT = 4,
    ROOM_CORNER_CUT = 2,
};

typedef struct district {
    cell_box plots;
    cell size; /* In plots. */
    cell_box deck;
    cell_box cells; /* The deck, and its share of the chasms. */
    int style;
} district;

static void shuffle(int *numbers, int count, rng *rng) {
    for (int i = 0; i < count; i++) {
        int other = rng_below(rng, i + 1);
        numbers[i] = numbers[other];
        numbers[other] = i;
    }
}

static int border_at(const station_grid *grid, int district) {
    return district == 0 ? 0
           : district == grid->districts
               ? grid->sketch.side
               : grid->first_plots[district] * PLOT_SIDE + district * CHASM + CHASM / 2;
}

static void lay_out(station_grid *grid, district *districts) {
    int styles[STATION_STYLE_COUNT] = {0};
    shuffle(styles, STATION_STYLE_COUNT, &grid->rng);
    const int *first = grid->first_plots;
    for (int i = 0; i < grid->districts * grid->districts; i++) {
        int x = i % grid->districts, y = i / grid->districts;
        cell_box plots = {{first[x], first[y]}, {first[x + 1] - 1, first[y + 1] - 1}};
        cell_box cells = {{border_at(grid, x), border_at(grid, y)},
                          {border_at(grid, x + 1) - 1, border_at(grid, y + 1) - 1}};
        districts[i] = (district){plots,
                                  {first[x + 1] - first[x], first[y + 1] - first[y]},
                                  station_grid_cells(grid, plots),
                                  cells,
                                  styles[(x + STYLES_A_ROW * y) % STATION_STYLE_COUNT]};
        for (cell at = cells.min; at.y <= cells.max.y; at.y++)
            for (at.x = cells.min.x; at.x <= cells.max.x; at.x++)
                grid->sketch.styles[at.y * grid->sketch.side + at.x] = (uint8_t)districts[i].style;
    }
}

static cell_box transposed_if(bool is_transposed, cell_box box) {
    return is_transposed ? (cell_box){{box.min.y, box.min.x}, {box.max.y, box.max.x}} : box;
}

/* Spans the chasm to the east of a deck, or to the south, where every other pair of plots meets. */
static void add_bridges(station_grid *grid, cell_box deck, bool to_south) {
    deck = transposed_if(to_south, deck);
    int plots = cell_box_height(deck) / PLOT_SIDE, left = deck.max.x + 1,
        right = deck.max.x + CHASM;
    for (int i = 1; i < plots && right + 1 < grid->sketch.side; i++) {
        int y = deck.min.y + i * PLOT_SIDE,
            half = plots == 3 || i * 2 + 1 == plots || i * 2 - 1 == plots ? 2 : 3;
        if (int_min(i, plots - i) % 2)
            station_grid_fill(
                grid, transposed_if(to_south, (cell_box){{left, y - half}, {right, y + half - 1}}),
                rng_percent(&grid->rng, 50) ? '=' : ':');
        else
            station_grid_fill(grid, transposed_if(to_south, (cell_box){{left, y - 1}, {right, y}}),
                              to_south ? '|' : '-');
    }
}

static cell_box block_at(cell plot) {
    return (cell_box){plot, {plot.x + 1, plot.y + 1}};
}

static const station_room *choose_room(station_grid *grid, const district *district, room_use use) {
    return station_grid_choose_room(grid, use, station_styles[district->style].trade);
}

static void add_room(station_grid *grid, const district *district, cell_box plots, room_use use) {
    const station_room *room = choose_room(grid, district, use);
    station_grid_add_room(grid, station_grid_cells(grid, plots), room,
                          rng_below(&grid->rng, CELL_SIDES));
}

static bool is_large(const district *district) {
    return int_min(district->size.x, district->size.y) >= PLOTS_FOR_AVENUES;
}

static void add_landmark(station_grid *grid, const district *district) {
    cell_box plots = district->plots;
    cell best = {0};
    int least = INT32_MAX;
    for (cell plot = plots.min; plot.y < plots.max.y; plot.y++)
        for (plot.x = plots.min.x; plot.x < plots.max.x; plot.x++) {
            int astray = int_abs(2 * plot.x + 1 - plots.min.x - plots.max.x) +
                         int_abs(2 * plot.y + 1 - plots.min.y - plots.max.y);
            int cost = 4 * astray + rng_below(&grid->rng, 4);
            if (cost < least && station_grid_is_free(grid, block_at(plot))) {
                least = cost;
                best = plot;
            }
        }
    /* A small district has space for no other block, so its one is sometimes of the common sort. */
    bool is_common = !is_large(district) && rng_percent(&grid->rng, BLOCK_PERCENT);
    if (least < INT32_MAX)
        add_room(grid, district, block_at(best), is_common ? ROOM_BLOCK : ROOM_LANDMARK);
}

/* A corner whose plot has a room loses only what that can spare. With three teams the room may lie
 * anywhere, and so it loses nothing. */
static void cut_corners(station_grid *grid, const district *district, bool rooms_are_aligned) {
    for (int i = 0; i < CELL_SIDES; i++) {
        bool is_east = i == 1 || i == 2, is_south = i >= 2;
        cell plot = {is_east ? district->plots.max.x : district->plots.min.x,
                     is_south ? district->plots.max.y : district->plots.min.y};
        bool is_free = !station_grid_owner(grid, plot);
        if (is_free)
            station_grid_add_room(grid, station_grid_cells(grid, cell_box_of(plot)),
                                  choose_room(grid, district, ROOM_CORNER), i);
        int cut = is_free ? CORNER_CUT : ROOM_CORNER_CUT;
        cell min = {is_east ? district->deck.max.x - cut + 1 : district->deck.min.x,
                    is_south ? district->deck.max.y - cut + 1 : district->deck.min.y};
        if (is_free || rooms_are_aligned)
            station_grid_fill(grid, (cell_box){min, {min.x + cut - 1, min.y + cut - 1}}, ' ');
    }
}

/* Some plots on the station's rim are left to space, and hold solar panels. */
static bool try_inlet(station_grid *grid, const district *district, cell plot) {
    bool is_upright = plot.x == 0 || plot.x == grid->plots - 1;
    cell_box plots = transposed_if(is_upright, district->plots),
             own = transposed_if(is_upright, cell_box_of(plot));
    /* Inlets on both sides of one of the station's corners would cut it off. */
    bool is_by_corner = is_upright && (plot.y == 1 || plot.y == grid->plots - 2);
    if ((own.min.y != 0 && own.min.y != grid->plots - 1) || own.min.x == plots.min.x ||
        own.min.x == plots.max.x || is_by_corner || !rng_percent(&grid->rng, INLET_PERCENT))
        return false;
    cell_box cells = station_grid_cells(grid, own);
    int top = cells.min.y + (own.min.y == 0 ? 2 : 3);
    station_grid_claim(grid, transposed_if(is_upright, cells));
    station_grid_fill(grid, transposed_if(is_upright, cells), ' ');
    station_grid_fill(
        grid, transposed_if(is_upright, (cell_box){{cells.min.x, top + 1}, {cells.max.x, top + 1}}),
        is_upright ? '|' : '-');
    station_grid_fill(
        grid,
        transposed_if(is_upright, (cell_box){{cells.min.x + 1, top}, {cells.max.x - 1, top + 2}}),
        's');
    return true;
}

/* The plot before which a district's two avenues run. */
static cell crossroads_of(const district *district) {
    return (cell){district->plots.min.x + district->size.x / 2,
                  district->plots.min.y + district->size.y / 2};
}

static void add_rooms(station_grid *grid, const district *district) {
    cell crossroads = crossroads_of(district);
    for (cell plot = district->plots.min; plot.y <= district->plots.max.y; plot.y++)
        for (plot.x = district->plots.min.x; plot.x <= district->plots.max.x; plot.x++) {
            if (station_grid_owner(grid, plot) || try_inlet(grid, district, plot))
                continue;
            if (plot.x + 1 != crossroads.x && plot.y + 1 != crossroads.y &&
                station_grid_is_free(grid, block_at(plot)) &&
                rng_percent(&grid->rng, BLOCK_PERCENT))
                add_room(grid, district, block_at(plot), ROOM_BLOCK);
            else
                add_room(grid, district, cell_box_of(plot), ROOM_PLOT);
        }
}

/* It runs from west to east, or from north to south, wherever no room lies across it. In a large
 * works or yard it has a belt each way. */
static void add_avenue(station_grid *grid, const district *district, bool is_upright) {
    cell_box plots = transposed_if(is_upright, district->plots);
    int row = is_upright ? crossroads_of(district).x : crossroads_of(district).y;
    bool has_belts = station_styles[district->style].trade & (TRADE_WORKS | TRADE_YARD) &&
                     int_min(district->size.x, district->size.y) >= PLOTS_FOR_BELTS;
    for (int column = plots.min.x; column <= plots.max.x; column++) {
        cell_box pair = transposed_if(is_upright, (cell_box){{column, row - 1}, {column, row}});
        if (station_grid_owner(grid, pair.min) == station_grid_owner(grid, pair.max))
            continue;
        cell_box cells = transposed_if(is_upright, station_grid_cells(grid, pair));
        int left = cells.min.x, right = cells.max.x, y = cells.min.y + PLOT_SIDE;
        if (has_belts && column > plots.min.x && column < plots.max.x) {
            station_grid_pave(grid,
                              transposed_if(is_upright, (cell_box){{left, y - 1}, {right, y - 1}}),
                              is_upright ? 'v' : '<');
            station_grid_pave(grid, transposed_if(is_upright, (cell_box){{left, y}, {right, y}}),
                              is_upright ? '^' : '>');
        }
        station_grid_pave(
            grid, transposed_if(is_upright, (cell_box){{left, y - 2}, {right, y + 1}}), ',');
    }
}

static void furnish(station_grid *grid, const district *district, int teams) {
    add_landmark(grid, district);
    cut_corners(grid, district, teams != 3);
    add_rooms(grid, district);
    if (is_large(district)) {
        add_avenue(grid, district, false);
        add_avenue(grid, district, true);
    }
}

/* Whether it comes before all its copies, which are drawn along with it. */
static bool is_original(const station_grid *grid, const district *district) {
    for (int copy = 1; copy < grid->copies; copy++)
        if (cell_compare(station_grid_copy(grid, district->deck, copy).min, district->deck.min) < 0)
            return false;
    return true;
}

static void name_districts(tilemap *map, const district *districts, int count, rng *rng) {
    int names[STYLE_NAMES] = {0}, used[STATION_STYLE_COUNT] = {0};
    shuffle(names, STYLE_NAMES, rng);
    for (const district *district = districts; district < districts + count; district++) {
        map_marker marker = {MARKER_DISTRICT, .cells = district->cells};
        text_format(marker.label, sizeof marker.label, "%s",
                    station_styles[district->style].names[names[used[district->style]++]]);
        LIST_PUSH(map->markers, marker);
    }
}

/* Returns false, and no map, if the zones do not fit that area. */
static bool try_area(const station_def *def, int area, tilemap *map) {
    station_grid grid =
        station_grid_create(area, def->teams == 2 || def->teams == 4 ? def->teams : 1, def->seed);
    district districts[PLAN_DISTRICTS_MAX] = {0};
    int count = grid.districts * grid.districts;
    lay_out(&grid, districts);
    for (int i = 0; i < count; i++) {
        station_grid_fill(&grid, districts[i].deck, '.');
        add_bridges(&grid, districts[i].deck, false);
        add_bridges(&grid, districts[i].deck, true);
    }
    map_marker markers[STATION_MARKERS_MAX];
    station_sides sides = {def->teams, def->players, station_zones_for(def->players)};
    int marker_count = sides.teams ? station_teams_build(&grid, sides, markers) : 0;
    if (sides.teams && marker_count < sides.teams + sides.zones) {
        station_grid_free(&grid);
        return false;
    }
    for (int i = 0; i < count; i++)
        if (is_original(&grid, &districts[i]))
            furnish(&grid, &districts[i], def->teams);
    *map = station_sketch_dress(&grid.sketch);
    for (int i = 0; i < marker_count; i++)
        LIST_PUSH(map->markers, markers[i]);
    name_districts(map, districts, count, &grid.rng);
    station_grid_free(&grid);
    return true;
}

tilemap station_generate(const station_def *def) {
    assert(def->teams == 0 || (def->teams >= 2 && def->teams <= STATION_TEAMS_MAX));
    int area = int_clamp(def->players, 1, STATION_PLAYERS_MAX) *
               (def->teams ? CELLS_A_TEAM_PLAYER : CELLS_A_LONE_PLAYER);
    tilemap map;
    while (!try_area(def, area, &map))
        area += area / 8;
    text_format(map.title, sizeof map.title, "Station %d", (int)(def->seed % 1000));
    return map;
}
