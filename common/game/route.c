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

static bool can_walk_straight(const terrain *terrain, vec2 from, cell to) {
    enum { CLEARANCE = FIXED_ONE / 16 };
    return sweep_fits(&terrain->map, from, cell_centre(to), WALK_HALF_SIZE + CLEARANCE);
}

/* A later cell of the path that can be walked to in a straight line, found by halving. */
static int take_shortcut(const terrain *terrain, const path *found, int from) {
    vec2 start = cell_centre(found->cells[from]);
    int near = from + 1, far = int_min(from + SHORTCUT_CELLS_MAX, found->count - 1);
    for (int tried = far; near < far; tried = (near + far + 1) / 2) {
        if (can_walk_straight(terrain, start, found->cells[tried]))
            near = tried;
        else
            far = tried - 1;
    }
    return near;
}

static int find_waypoints(route *route, path_finder *finder, const terrain *terrain, cell from,
                          cell to) {
    *route = (struct route){.from = from, .to = to, .count = 1, .waypoints = {from}};
    path found =
        path_find(finder, terrain,
                  &(path_query){from, to, .max_visits = ROUTE_VISITS_MAX, .horizon = HORIZON});
    int reached = 0;
    while (reached < found.count - 1 && route->count < ROUTE_WAYPOINTS_MAX) {
        reached = take_shortcut(terrain, &found, reached);
        route->waypoints[route->count++] = found.cells[reached];
    }
    route->beyond = found.count - 1 - reached + found.beyond;
    return found.visits + found.count / CELLS_A_VISIT + route->count * VISITS_A_WAYPOINT;
}

bool route_request(route_state *state, const terrain *terrain, vec2 position, cell goal) {
    if (!regions_connected(&terrain->regions, cell_at(position), goal))
        return false;
    state->goal = goal;
    state->wanted = !(state->active && cell_equal(state->to, goal));
    return true;
}

static int cells_apart(cell a, cell b) {
    return int_max(int_abs(a.x - b.x), int_abs(a.y - b.y));
}

bool route_pursue(route_state *state, const route *route, const terrain *terrain, vec2 position,
                  cell goal) {
    if (!regions_connected(&terrain->regions, cell_at(position), goal))
        return false;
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
