#include "common/motion/route.h"

#include "common/motion/sweep.h"
#include "common/motion/walk.h"

/* Keeps straightening linear in the length of the path. */
enum { SHORTCUT_CELLS_MAX = 24 };

static bool can_walk_straight(const terrain *ground, vec2 from, cell to) {
    enum { CLEARANCE = FIXED_ONE / 16 };
    return sweep_fits(&ground->map, from, cell_centre(to), WALK_HALF_SIZE + CLEARANCE);
}

static void straighten(route *way, const terrain *ground, const path *found) {
    for (int corner = 0; corner < found->count - 1 && way->count < ROUTE_WAYPOINTS_MAX;) {
        vec2 start = cell_centre(found->cells[corner]);
        int last = int_min(corner + SHORTCUT_CELLS_MAX, found->count - 1);
        corner++;
        while (corner < last && can_walk_straight(ground, start, found->cells[corner + 1]))
            corner++;
        way->waypoints[way->count++] = found->cells[corner];
    }
}

static int find_waypoints(route *way, const terrain *ground, cell from, cell to) {
    *way = (route){.from = from, .to = to, .count = 1, .waypoints = {from}};
    path found = path_find(ground->finder, &(path_query){from, to, .max_visits = ROUTE_VISITS_MAX});
    straighten(way, ground, &found);
    return found.visits + found.count;
}

bool route_request(route_state *state, const terrain *ground, vec2 position, cell goal) {
    if (!regions_connected(&ground->regions, cell_at(position), goal))
        return false;
    state->goal = goal;
    state->wanted = !(state->active && cell_equal(state->to, goal));
    return true;
}

void route_cancel(route_state *state) {
    state->wanted = state->active = false;
}

int route_plan(route_state *state, route *way, const terrain *ground, vec2 position) {
    state->from = cell_at(position);
    state->to = state->goal;
    state->wanted = false;
    state->active = true;
    int work = find_waypoints(way, ground, state->from, state->to);
    /* The first waypoint is the middle of this cell, needed only to get clear of a corner. */
    state->next = way->count > 1 && sweep_fits(&ground->map, position,
                                               cell_centre(way->waypoints[1]), WALK_HALF_SIZE);
    return work;
}

vec2 route_advance(route_state *state, route *way, const terrain *ground, vec2 position,
                   fixed speed) {
    /* Only a client that was corrected finds its waypoints out of date. */
    if (way->count == 0 || !cell_equal(way->from, state->from) || !cell_equal(way->to, state->to))
        find_waypoints(way, ground, state->from, state->to);
    state->next = int_min(state->next, way->count - 1);
    cell waypoint = way->waypoints[state->next];
    vec2 reached = vec2_approach(position, cell_centre(waypoint), speed);
    if (vec2_equal(reached, cell_centre(waypoint)) && ++state->next == way->count) {
        state->active = false;
        state->wanted = !cell_equal(waypoint, state->goal) && (way->count > 1 || state->wanted);
    }
    return vec2_sub(reached, position);
}

bool route_cells_touch(const tilemap *map, cell a, cell b) {
    return int_abs(a.x - b.x) <= 1 && int_abs(a.y - b.y) <= 1 &&
           !tilemap_is_wall(map, (cell){a.x, b.y}) && !tilemap_is_wall(map, (cell){b.x, a.y});
}
