/* Each base and each zone is one of a group that has a place for every team, at equal angles round
 * the middle. For three teams those places are off the grid, and are built over whatever is there.
 */
#include "common/map/station_teams.h"

enum {
    CELLS_A_PLAYER = 3, /* In a base. */
    BASE_INSET = 2,     /* This leaves a way round a base, for those whom it would burn. */
    BASE_WALL = 3,
    ZONE_INSET = 3,
};

typedef struct team_builder {
    station_grid *grid;
    int teams;
    map_marker *markers;
    int count;
} team_builder;

static cell_box inset(cell_box box, int cells) {
    return (cell_box){{box.min.x + cells, box.min.y + cells},
                      {box.max.x - cells, box.max.y - cells}};
}

static cell_box place_for(const team_builder *builder, cell_box first, int team) {
    if (builder->grid->copies > 1 || team == 0)
        return station_grid_copy(builder->grid, first, team);
    /* These are twice the distances from the middle, which lies between cells. */
    int last = builder->grid->sketch.side - 1, span = first.max.x - first.min.x;
    int x = first.min.x + first.max.x - last, y = first.min.y + first.max.y - last;
    fixed sine = team == 1 ? FIXED(0.866) : -FIXED(0.866);
    cell min = {(last - span - x / 2 - fixed_mul(y, sine)) / 2,
                (last - span - y / 2 + fixed_mul(x, sine)) / 2};
    return (cell_box){min, {min.x + span, min.y + span}};
}

/* The walls are at the corners, and along the sides of a large base, with wide doors between. */
static void draw_base_walls(station_grid *grid, cell_box cells) {
    cell_box floor = inset(cells, BASE_INSET);
    for (int i = 0; i < CELL_SIDES; i++) {
        int x = i % 2 ? floor.max.x : floor.min.x, y = i / 2 ? floor.max.y : floor.min.y;
        int left = i % 2 ? x - BASE_WALL + 1 : x, top = i / 2 ? y - BASE_WALL + 1 : y;
        station_grid_fill(grid, (cell_box){{left, y}, {left + BASE_WALL - 1, y}}, '#');
        station_grid_fill(grid, (cell_box){{x, top}, {x, top + BASE_WALL - 1}}, '#');
    }
    for (int along = PLOT_SIDE + PLOT_SIDE / 2; along + PLOT_SIDE < cells.max.x - cells.min.x;
         along += PLOT_SIDE)
        for (int far = 0; far < 2; far++) {
            int x = cells.min.x + along, y = cells.min.y + along;
            cell edge = far ? floor.max : floor.min;
            station_grid_fill(grid, (cell_box){{x - 2, edge.y}, {x + 1, edge.y}}, '#');
            station_grid_fill(grid, (cell_box){{edge.x, y - 2}, {edge.x, y + 1}}, '#');
        }
}

static void draw_base(station_grid *grid, cell_box cells) {
    station_grid_claim(grid, cells);
    station_grid_fill(grid, cells, '.');
    station_grid_fill(grid, inset(cells, BASE_INSET), ':');
    draw_base_walls(grid, cells);
    /* Landing pads and lamps alternate where the plots meet. */
    for (cell at = {.y = cells.min.y + PLOT_SIDE}; at.y < cells.max.y; at.y += PLOT_SIDE)
        for (at.x = cells.min.x + PLOT_SIDE; at.x < cells.max.x; at.x += PLOT_SIDE)
            if ((at.x - cells.min.x + at.y - cells.min.y) % BLOCK_SIDE == 0)
                station_grid_add_centrepiece(grid,
                                             (centrepiece){SCENERY_PAD, .box = cell_box_of(at)});
            else
                station_grid_fill(grid, cell_box_of(at), 'l');
}

/* Four teams have the corners, since a base in the middle of every side would cut those off. */
static void add_bases(team_builder *builder, int players) {
    station_grid *grid = builder->grid;
    int middle = grid->districts / 2, size = 2;
    int largest = builder->teams == CELL_SIDES
                      ? grid->first_plots[1]
                      : int_min(grid->first_plots[1],
                                grid->first_plots[middle + 1] - grid->first_plots[middle]);
    while (size < largest &&
           cell_box_area(inset(station_grid_cells(grid, (cell_box){.max = {size - 1, size - 1}}),
                               BASE_INSET)) < CELLS_A_PLAYER * players / builder->teams)
        size++;
    int top = builder->teams == CELL_SIDES ? 0 : (grid->plots - size) / 2;
    cell_box first = station_grid_cells(grid, (cell_box){{0, top}, {size - 1, top + size - 1}});
    for (int team = 0; team < builder->teams; team++) {
        cell_box cells = place_for(builder, first, team);
        if (team < builder->teams / grid->copies)
            draw_base(grid, cells);
        builder->markers[builder->count++] =
            (map_marker){MARKER_BASE, team + 1, .cells = inset(cells, BASE_INSET)};
    }
}

static void add_zones(team_builder *builder, cell_box first, int count) {
    const station_room *room = station_grid_choose_room(builder->grid, ROOM_ZONE, TRADES_ALL);
    int turns = rng_below(&builder->grid->rng, CELL_SIDES);
    for (int team = 0; team < count; team++) {
        cell_box cells = place_for(builder, first, team);
        if (team == 0 || builder->grid->copies == 1)
            station_grid_add_room(builder->grid, cells, room, turns);
        map_marker *zone = &builder->markers[builder->count];
        *zone = (map_marker){MARKER_ZONE, .cells = inset(cells, ZONE_INSET)};
        marker_set_letter(zone, builder->count++ - builder->teams);
    }
}

static int gap_to_built(const team_builder *builder, cell_box cells) {
    int gap = MAP_SIZE_MAX;
    for (int i = 0; i < builder->count; i++) {
        const map_marker *other = &builder->markers[i];
        cell_box built =
            inset(other->cells, other->kind == MARKER_BASE ? -BASE_INSET : -ZONE_INSET);
        gap = int_min(gap, cell_box_gap(cells, built));
    }
    return gap;
}

/* How far a group of zones would be from all else, or 0 if it does not fit. The edge of the station
 * counts as half as near, which is what spreads zones evenly. */
static int clearance_of(const team_builder *builder, cell_box first) {
    int clearance = MAP_SIZE_MAX, last = builder->grid->sketch.side - 1;
    for (int team = 0; team < builder->teams / builder->grid->copies; team++) {
        cell_box cells = place_for(builder, first, team);
        int to_edge =
            int_min(int_min(cells.min.x, cells.min.y), last - int_max(cells.max.x, cells.max.y));
        clearance = int_min(clearance, to_edge < CHASM ? 0 : 2 * to_edge + PLOT_SIDE);
        clearance = int_min(clearance, gap_to_built(builder, cells));
    }
    for (int team = 1; team < builder->teams; team++)
        clearance = int_min(clearance, cell_box_gap(place_for(builder, first, team - 1),
                                                    place_for(builder, first, team)));
    return int_min(clearance, cell_box_gap(first, place_for(builder, first, builder->teams - 1)));
}

static bool find_zone_place(const team_builder *builder, cell_box *best) {
    station_grid *grid = builder->grid;
    int best_merit = 0;
    for (cell plot = {0}; plot.y < grid->plots; plot.y++)
        for (plot.x = 0; plot.x < grid->plots; plot.x++) {
            cell_box block = {plot, {plot.x + 1, plot.y + 1}};
            if (!station_grid_is_free(grid, block))
                continue;
            cell_box cells = station_grid_cells(grid, block);
            int clearance = clearance_of(builder, cells);
            int merit = clearance ? clearance + rng_below(&grid->rng, CHASM) : 0;
            if (merit > best_merit) {
                best_merit = merit;
                *best = cells;
            }
        }
    return best_merit > 0;
}

/* A plot that is partly built over can have no room, so it gets cover in the quarters that are
 * left. */
static void cover_remnants(const team_builder *builder) {
    static const char cover[] = "MMM*......";
    station_grid *grid = builder->grid;
    for (int i = 0; i < grid->plots * grid->plots * CELL_SIDES; i++) {
        cell plot = {i / CELL_SIDES % grid->plots, i / CELL_SIDES / grid->plots};
        cell min = station_grid_cells(grid, cell_box_of(plot)).min;
        min = (cell){min.x + 1 + i % 2 * PLOT_SIDE / 2, min.y + 1 + i / 2 % 2 * PLOT_SIDE / 2};
        cell_box cells = {min, {min.x + 1, min.y + 1}};
        if (station_grid_owner(grid, plot) && gap_to_built(builder, cells) > 1)
            station_grid_fill(grid, cells, cover[rng_below(&grid->rng, COUNT_OF(cover) - 1)]);
    }
}

int station_teams_build(station_grid *grid, station_sides sides,
                        map_marker markers[STATION_MARKERS_MAX]) {
    team_builder builder = {grid, sides.teams, .markers = markers};
    add_bases(&builder, sides.players);
    int middle = grid->plots / 2;
    cell_box place =
        station_grid_cells(grid, (cell_box){{middle - 1, middle - 1}, {middle, middle}});
    add_zones(&builder, place, 1);
    while (builder.count - sides.teams < sides.zones && find_zone_place(&builder, &place))
        add_zones(&builder, place, sides.teams);
    if (grid->copies == 1)
        cover_remnants(&builder);
    return builder.count;
}
