/* Walking to a cell. The waypoints follow from the two ends alone, so only the ends are sent, and
 * the client finds the same ones. */
#ifndef COMMON_GAME_ROUTE_H
#define COMMON_GAME_ROUTE_H

#include "common/map/path.h"

enum { ROUTE_WAYPOINTS_MAX = 32, ROUTE_VISITS_MAX = 1 << 16 };

typedef struct route_state {
    cell goal;
    int32_t wanted;   /* A search for `goal` is due. Until then the old route is followed. */
    int32_t cooldown; /* Ticks until a search is allowed. */
    int32_t active;
    cell from, to;
    int32_t next; /* The waypoint being walked to. */
} route_state;

/* The corners of the route between two cells, or of its first part. */
typedef struct route {
    cell from, to;
    int32_t on_foot; /* Set this for one who takes no teleporter. Searches leave it as it is. */
    int32_t no_way;  /* The search found that the two cells are not connected. */
    int count;
    int beyond; /* About how many cells follow the last waypoint. */
    cell waypoints[ROUTE_WAYPOINTS_MAX];
} route;

/* Whether a walk is under way, or about to be. */
static inline bool route_is_walking(const route_state *state) {
    return state->active || state->wanted;
}

/* Asks for a walk to `goal`. Returns false, with no search, if that is blocked or cut off. */
bool route_request(route_state *state, const terrain *terrain, vec2 position, cell goal);
/* Call this every tick in place of route_request for a goal that moves. The farther off the goal
 * is, the farther it may move before a new search is due. */
bool route_pursue(route_state *state, const route *route, const terrain *terrain, vec2 position,
                  cell goal);
void route_cancel(route_state *state);
/* The walker has gone through a teleporter. It walks on from there, unless that was its goal. */
void route_teleport(route_state *state, cell entrance, cell exit);

/* Searches for the wanted goal. Returns the work done, in a search's visits. */
int route_plan(route_state *state, route *route, path_finder *finder, const terrain *terrain,
               vec2 position);

/* This tick's step along an active route. */
vec2 route_advance(route_state *state, route *route, path_finder *finder, const terrain *terrain,
                   vec2 position, fixed speed);

/* As regions_connected, but it also knows what the last search found. */
bool route_is_possible(const route *route, const terrain *terrain, cell from, cell to);

/* Whether a change to that cell could block the route, or open a shorter one. */
bool route_depends_on(const route *route, cell at);

/* Whether two cells are side by side, or corner to corner with no wall between. */
bool route_cells_touch(const tilemap *map, cell a, cell b);

#endif
