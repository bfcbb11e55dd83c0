#include "common/game/route.h"

#include "common/game/sweep.h"
#include "common/game/walk.h"

enum {
    SHORTCUT_CELLS_MAX = 24, /* Keeps straightening linear in the length of the path. */
    HORIZON = ROUTE_WAYPOINTS_MAX * SHORTCUT_CELLS_MAX,
    /* These two convert the work of tracing and straightening a path into a search's visits. */
    CELLS_A_VISIT = 4,
    VISITS_A_WAYPOINT = 48,
    CELLS_AWAY_A_CELL_OF_DRIFT = 8,
};

static int cells_apart(cell a, cell b) {
    return int_max(int_abs(a.x - b.x), int_abs(a.y - b.y));
}

static bool can_walk_straight(const terrain *terrain, vec2 from, cell to) {
    enum { CLEARANCE = FIXED_ONE / 16 };
    return sweep_fits(&terrain->map, from, cell_centre(to), WALK_HALF_SIZE + CLEARANCE);
}

/* The path has gone round any conveyor that it could, and a short cut must not undo that. */
static bool fights_conveyor(const terrain *terrain, cell from, cell to) {
    if (!terrain->has_conveyors && !tilemap_is_changed(&terrain->map))
        return false;
    vec2 move = vec2_sub(cell_centre(to), cell_centre(from));
    int steps = cells_apart(from, to);
    for (int i = 1; i <= steps; i++) {
        cell at = cell_at(sweep_point(cell_centre(from), move, SWEEP_WHOLE * i / steps));
        cell push = cell_kinds[tilemap_kind(&terrain->map, at)].push;
        if (push.x * move.x + push.y * move.y < 0)
            return true;
    }
    return false;
}

/* A route ends on the first teleporter, and the next begins at its other end. */
static int last_on_foot(const terrain *terrain, const path *found) {
    bool may_have_any = terrain->map.teleporters.count > 0 || tilemap_is_changed(&terrain->map);
    for (int i = 1; may_have_any && i < found->count; i++)
        if (tilemap_kind(&terrain->map, found->cells[i]) == CELL_TELEPORTER)
            return i;
    return found->count - 1;
}

/* A later cell of the path that can be walked to in a straight line, found by halving. */
static int take_shortcut(const terrain *terrain, const path *found, int from, int last) {
    vec2 start = cell_centre(found->cells[from]);
    int near = from + 1, far = int_min(from + SHORTCUT_CELLS_MAX, last);
    for (int tried = far; near < far; tried = (near + far + 1) / 2) {
        if (can_walk_straight(terrain, start, found->cells[tried]) &&
            !fights_conveyor(terrain, found->cells[from], found->cells[tried]))
            near = tried;
        else
            far = tried - 1;
    }
    return near;
}

static int find_waypoints(route *route, path_finder *finder, const terrain *terrain, cell from,
                          cell to) {
    *route = (struct route){
        .from = from, .to = to, .on_foot = route->on_foot, .count = 1, .waypoints = {from}};
    path found = path_find(finder, terrain,
                           &(path_query){from, to, .max_visits = ROUTE_VISITS_MAX,
                                         .horizon = HORIZON, .on_foot = route->on_foot});
    route->no_way = found.result == PATH_NO_ROUTE;
    int last = last_on_foot(terrain, &found);
    int reached = 0;
    while (reached < last && route->count < ROUTE_WAYPOINTS_MAX) {
        reached = take_shortcut(terrain, &found, reached, last);
        route->waypoints[route->count++] = found.cells[reached];
    }
    route->beyond = found.count - 1 - reached + found.beyond;
    return found.visits + found.count / CELLS_A_VISIT + route->count * VISITS_A_WAYPOINT;
}

/* Whoever is over a pit is in the middle of a dash, and may yet land anywhere. */
static bool is_in_the_air(const terrain *terrain, cell at) {
    return tilemap_kind(&terrain->map, at) == CELL_PIT;
}

bool route_request(route_state *state, const terrain *terrain, vec2 position, cell goal) {
    cell from = is_in_the_air(terrain, cell_at(position)) ? goal : cell_at(position);
    if (!regions_connected(&terrain->regions, from, goal))
        return false;
    state->goal = goal;
    state->wanted = !(state->active && cell_equal(state->to, goal));
    return true;
}

bool route_pursue(route_state *state, const route *route, const terrain *terrain, vec2 position,
                  cell goal) {
    if (!regions_connected(&terrain->regions, cell_at(position), goal))
        return is_in_the_air(terrain, cell_at(position)) || is_in_the_air(terrain, goal);
    int away = int_max(cells_apart(cell_at(position), state->to), route->beyond);
    state->goal = goal;
    state->wanted |=
        !state->active || cells_apart(state->to, goal) * CELLS_AWAY_A_CELL_OF_DRIFT > away;
    return true;
}

void route_cancel(route_state *state) {
    state->wanted = state->active = false;
}

void route_teleport(route_state *state, cell entrance, cell exit) {
    bool arrived = cell_equal(state->goal, entrance) || cell_equal(state->goal, exit);
    state->wanted = route_is_walking(state) && !arrived;
    state->active = false;
    state->cooldown = 0;
}

int route_plan(route_state *state, route *route, path_finder *finder, const terrain *terrain,
               vec2 position) {
    state->from = cell_at(position);
    state->to = state->goal;
    state->wanted = false;
    state->active = true;
    int work = find_waypoints(route, finder, terrain, state->from, state->to);
    /* The first waypoint is the middle of this cell, needed only to get clear of a corner. */
    state->next = route->count > 1 && sweep_fits(&terrain->map, position,
                                                 cell_centre(route->waypoints[1]), WALK_HALF_SIZE);
    return work;
}

vec2 route_advance(route_state *state, route *route, path_finder *finder, const terrain *terrain,
                   vec2 position, fixed speed) {
    /* Only a client that was corrected finds its waypoints out of date. */
    if (route->count == 0 || !cell_equal(route->from, state->from) ||
        !cell_equal(route->to, state->to))
        find_waypoints(route, finder, terrain, state->from, state->to);
    state->next = int_min(state->next, route->count - 1);
    cell waypoint = route->waypoints[state->next];
    vec2 reached = vec2_approach(position, cell_centre(waypoint), speed);
    if (vec2_equal(reached, cell_centre(waypoint)) && ++state->next == route->count) {
        state->active = false;
        state->wanted = !cell_equal(waypoint, state->goal) && (route->count > 1 || state->wanted);
    }
    return vec2_sub(reached, position);
}

bool route_is_possible(const route *route, const terrain *terrain, cell from, cell to) {
    if (route->no_way && cell_equal(route->from, from) && cell_equal(route->to, to))
        return false;
    return is_in_the_air(terrain, from) || is_in_the_air(terrain, to) ||
           (route->on_foot ? regions_connected_on_foot : regions_connected)(&terrain->regions, from,
                                                                            to);
}

/* A way through the cell is at least as long as the two legs, each along its longer axis. The
 * route is no longer than its stretches, each along both axes. */
bool route_depends_on(const route *route, cell at) {
    enum { SLACK = 4 };
    int length = 2 * route->beyond + SLACK;
    for (int i = 1; i < route->count; i++)
        length += int_abs(route->waypoints[i].x - route->waypoints[i - 1].x) +
                  int_abs(route->waypoints[i].y - route->waypoints[i - 1].y);
    cell last = route->waypoints[int_max(route->count - 1, 0)];
    /* Where it ends short of its goal, it may be at a teleporter, and then distance says little. */
    return cells_apart(route->from, at) +
               (cell_equal(last, route->to) ? cells_apart(at, route->to) : 0) <=
           length;
}

bool route_cells_touch(const tilemap *map, cell a, cell b) {
    return cells_apart(a, b) <= 1 && !tilemap_blocks_walking(map, (cell){a.x, b.y}) &&
           !tilemap_blocks_walking(map, (cell){b.x, a.y});
}
