#include "common/map/station_grid.h"

#include <string.h>

enum {
    PLOTS_MIN = 6,
    PLOTS_FOR_FIVE_DISTRICTS = 16,
    PLOTS_FOR_SEVEN_DISTRICTS = 24,
    /* A station with more plots than these leaves the crates, or the pickups, out of some rooms. */
    PLOTS_WITH_BREAKABLES = 5000,
    PLOTS_WITH_PICKUPS = 2400,
};

static int districts_for(int plots) {
    return plots < PLOTS_FOR_FIVE_DISTRICTS    ? 3
           : plots < PLOTS_FOR_SEVEN_DISTRICTS ? 5
                                               : DISTRICTS_A_SIDE_MAX;
}

static int side_for(int plots) {
    return plots * PLOT_SIDE + (districts_for(plots) + 1) * CHASM;
}

/* There is an odd number of districts and an even number of plots, so a block fits the very middle.
 */
station_grid station_grid_create(int area, int copies, uint64_t seed) {
    int plots = PLOTS_MIN;
    while (side_for(plots) * side_for(plots + 2) < area)
        plots += 2;
    int side = side_for(plots), districts = districts_for(plots);
    station_grid grid = {
        {side, NEW_ARRAY(char, side *side), .styles = NEW_ARRAY(uint8_t, side * side)},
        copies,
        plots,
        districts,
        .owners = NEW_ARRAY(int32_t, plots * plots),
        .rng = {seed}};
    memset(grid.sketch.symbols, ' ', (size_t)side * (size_t)side);
    for (int i = 0; i <= districts / 2; i++) {
        grid.first_plots[i] = i * (plots / districts) + int_min(i, plots % districts / 2);
        grid.first_plots[districts - i] = plots - grid.first_plots[i];
    }
    return grid;
}

void station_grid_free(station_grid *grid) {
    free(grid->sketch.symbols);
    free(grid->sketch.styles);
    free(grid->sketch.centrepieces.items);
    free(grid->owners);
}

/* The district, along one side, that a plot is in. */
static int district_of(const station_grid *grid, int plot) {
    int district = 0;
    while (grid->first_plots[district + 1] <= plot)
        district++;
    return district;
}

static int start_of(const station_grid *grid, int plot) {
    return plot * PLOT_SIDE + (district_of(grid, plot) + 1) * CHASM;
}

cell_box station_grid_cells(const station_grid *grid, cell_box plots) {
    return (cell_box){
        {start_of(grid, plots.min.x), start_of(grid, plots.min.y)},
        {start_of(grid, plots.max.x) + PLOT_SIDE - 1, start_of(grid, plots.max.y) + PLOT_SIDE - 1}};
}

/* Turns are quarters, clockwise, within a square of that side. */
static cell turned(cell at, int side, int turns) {
    for (; turns > 0; turns--)
        at = (cell){side - 1 - at.y, at.x};
    return at;
}

static char turned_symbol(char symbol, int turns) {
    static const char before[] = "^>v<-|", after[] = ">v<^|-";
    for (const char *found; turns > 0 && (found = strchr(before, symbol)); turns--)
        symbol = after[found - before];
    return symbol;
}

static int turns_of(const station_grid *grid, int copy) {
    return copy * CELL_SIDES / grid->copies;
}

cell_box station_grid_copy(const station_grid *grid, cell_box cells, int copy) {
    cell a = turned(cells.min, grid->sketch.side, turns_of(grid, copy)),
         b = turned(cells.max, grid->sketch.side, turns_of(grid, copy));
    return (cell_box){{int_min(a.x, b.x), int_min(a.y, b.y)},
                      {int_max(a.x, b.x), int_max(a.y, b.y)}};
}

bool station_grid_is_free(const station_grid *grid, cell_box plots) {
    if (plots.max.x >= grid->plots || plots.max.y >= grid->plots ||
        district_of(grid, plots.min.x) != district_of(grid, plots.max.x) ||
        district_of(grid, plots.min.y) != district_of(grid, plots.max.y))
        return false;
    for (cell plot = plots.min; plot.y <= plots.max.y; plot.y++)
        for (plot.x = plots.min.x; plot.x <= plots.max.x; plot.x++)
            if (station_grid_owner(grid, plot))
                return false;
    cell_box cells = station_grid_cells(grid, plots);
    for (int copy = 1; copy < grid->copies; copy++)
        if (cell_box_gap(cells, station_grid_copy(grid, cells, copy)) == 0)
            return false;
    return true;
}

/* The first plot along a side that ends at or after a place. */
static int plot_from(const station_grid *grid, int place) {
    int plot = int_max((place - grid->districts * CHASM) / PLOT_SIDE, 0);
    while (plot < grid->plots && start_of(grid, plot) + PLOT_SIDE <= place)
        plot++;
    return plot;
}

void station_grid_claim(station_grid *grid, cell_box cells) {
    grid->owner_count++;
    for (int y = plot_from(grid, cells.min.y); y < grid->plots && start_of(grid, y) <= cells.max.y;
         y++)
        for (int x = plot_from(grid, cells.min.x);
             x < grid->plots && start_of(grid, x) <= cells.max.x; x++)
            for (int copy = 0; copy < grid->copies; copy++) {
                cell plot = turned((cell){x, y}, grid->plots, turns_of(grid, copy));
                grid->owners[plot.y * grid->plots + plot.x] = grid->owner_count;
            }
}

static char *symbol_at(const station_grid *grid, cell at) {
    return &grid->sketch.symbols[at.y * grid->sketch.side + at.x];
}

static void put(station_grid *grid, cell at, char symbol) {
    for (int copy = 0; copy < grid->copies; copy++)
        *symbol_at(grid, turned(at, grid->sketch.side, turns_of(grid, copy))) =
            turned_symbol(symbol, turns_of(grid, copy));
}

void station_grid_fill(station_grid *grid, cell_box cells, char symbol) {
    for (cell at = cells.min; at.y <= cells.max.y; at.y++)
        for (at.x = cells.min.x; at.x <= cells.max.x; at.x++)
            put(grid, at, symbol);
}

void station_grid_pave(station_grid *grid, cell_box cells, char symbol) {
    for (cell at = cells.min; at.y <= cells.max.y; at.y++)
        for (at.x = cells.min.x; at.x <= cells.max.x; at.x++)
            if (*symbol_at(grid, at) == '.')
                put(grid, at, symbol);
}

void station_grid_add_centrepiece(station_grid *grid, centrepiece piece) {
    for (int copy = 0; copy < grid->copies; copy++)
        LIST_PUSH(grid->sketch.centrepieces,
                  (centrepiece){piece.picture, station_grid_copy(grid, piece.box, copy),
                                piece.is_transposed != (turns_of(grid, copy) % 2 == 1)});
}

static bool take_one(const station_grid *grid, int *count, int most) {
    *count += grid->copies;
    return *count <= most;
}

void station_grid_add_room(station_grid *grid, cell_box cells, const station_room *room,
                           int turns) {
    int side = cells.max.x - cells.min.x - 1;
    int luck = rng_below(&grid->rng, room->use == ROOM_ZONE ? 1 : grid->plots * grid->plots);
    station_grid_claim(grid, cells);
    station_grid_fill(grid, cells, '.');
    for (int i = 0; i < side * side; i++) {
        char symbol = room->plan[i];
        if (symbol == 'P' &&
            !(luck < PLOTS_WITH_PICKUPS && take_one(grid, &grid->pickups, MAP_PLACES_MAX)))
            symbol = '?';
        if ((symbol == 'x' || symbol == 'o') &&
            !(luck < PLOTS_WITH_BREAKABLES &&
              take_one(grid, &grid->breakables, MAP_BREAKABLES_MAX)))
            symbol = '?';
        cell at = turned((cell){i % side, i / side}, side, turns);
        put(grid, (cell){cells.min.x + 1 + at.x, cells.min.y + 1 + at.y},
            turned_symbol(symbol, turns));
    }
    if (room->centrepiece)
        station_grid_add_centrepiece(grid, (centrepiece){room->centrepiece, cells, turns % 2 == 1});
}

const station_room *station_grid_choose_room(station_grid *grid, room_use use, unsigned trades) {
    const station_room *chosen = NULL;
    int seen = 0;
    for (const station_room *room = station_rooms; room < station_rooms + station_room_count;
         room++)
        if (room->use == use && room->trades & trades && rng_below(&grid->rng, ++seen) == 0)
            chosen = room;
    return chosen;
}
