#include "common/map/path.h"

#include <math.h>

#include "common/map/path_by_cells.h"
#include "common/map/path_by_corners.h"

enum {
    /* A path that will do already gets this share of the visits, to look for a way through rubble.
     */
    IMPROVEMENT_SHARE = 4,
    DETOUR_CELLS = 32, /* A far-off goal's path is mended when its obstacle is this close. */
};

/* How a path over the map as loaded fares on the cells as they are. */
typedef struct path_check {
    int blocked_at; /* The first cell that cannot be stepped to, or 0. */
    bool fights_conveyor;
    int64_t cost;
} path_check;

static path_check check_path(const tilemap *map, const path *found, int32_t diagonal_cost) {
    path_check result = {.cost = (int64_t)found->beyond * PATH_STRAIGHT_COST};
    for (int i = 1; i < found->count && !result.blocked_at; i++) {
        cell from = found->cells[i - 1], to = found->cells[i];
        int32_t cost = path_step_cost(map, from, to, diagonal_cost);
        result.blocked_at = cost == 0 ? i : 0;
        result.fights_conveyor |= cost > path_span_cost(path_span_between(from, to), diagonal_cost);
        result.cost += cost;
    }
    return result;
}

/* Whether a way through a cell that has opened, or round its corner, could cost less than this. */
static bool has_opening_within(const tilemap *map, const path_query *query, int64_t cost) {
    int32_t diagonal_cost = path_diagonal_cost(query);
    if (!tilemap_is_changed(map) ||
        cost <= path_span_cost(path_span_between(query->from, query->to), diagonal_cost))
        return false;
    for (int i = 0; i < map->changes->count; i++) {
        const cell_change *change = &map->changes->items[i];
        cell at = cell_change_at(change);
        int32_t through = path_span_cost(path_span_between(query->from, at), diagonal_cost) +
                          path_span_cost(path_span_between(at, query->to), diagonal_cost);
        if (through - PATH_STRAIGHT_COST < cost && tilemap_is_opening(map, change))
            return true;
    }
    return false;
}

static bool has_teleporter_within(const path_heuristic *heuristic, cell from, int64_t cost) {
    const cell *ends = heuristic->teleporters.ends;
    for (int i = 0; i < heuristic->teleporters.count; i++) {
        int32_t there = path_span_cost(path_span_between(from, ends[i]), heuristic->diagonal_cost);
        if (there < cost &&
            there + PATH_JUMP_COST + path_heuristic_bound(heuristic, ends[i ^ 1]) < cost)
            return true;
    }
    return false;
}

static path with_visits(path found, int more) {
    found.visits += more;
    return found;
}

static path first_part(path whole, int count) {
    path part = {PATH_PARTIAL, whole.cells, count, .beyond = whole.count - count + whole.beyond,
                 .visits = whole.visits};
    for (int i = 1; i < count; i++)
        part.diagonals +=
            part.cells[i].x != part.cells[i - 1].x && part.cells[i].y != part.cells[i - 1].y;
    return part;
}

/* The goal is too far off to search the cells for. So this follows the blocked path until the
 * obstacle is near, and then goes round it and back to the path. */
static path detour(path_finder *finder, const tilemap *map, const path_query *query, path blocked,
                   int blocked_at) {
    if (blocked_at > 2 * DETOUR_CELLS)
        return first_part(blocked, blocked_at - DETOUR_CELLS);
    int rejoin = int_min(blocked_at + DETOUR_CELLS, blocked.count - 1);
    while (rejoin < blocked.count - 1 && !tilemap_is_open(map, blocked.cells[rejoin]))
        rejoin++;
    path_query leg = *query;
    leg.to = blocked.cells[rejoin];
    path_heuristic heuristic;
    path_heuristic_prepare(&heuristic, map, &leg);
    path found =
        with_visits(path_by_cells(finder, map, &leg, &heuristic, INT64_MAX), blocked.visits);
    if (found.result == PATH_NO_ROUTE)
        return with_visits(first_part(blocked, blocked_at), found.visits - blocked.visits);
    found.result = PATH_PARTIAL;
    found.beyond = blocked.count - 1 - rejoin + blocked.beyond;
    return found;
}

/* Keeps the path over the map as loaded, unless the cells have a better one. */
static path revise(path_finder *finder, const tilemap *map, const path_query *query,
                   const path_heuristic *heuristic, path loaded) {
    path_check check = check_path(map, &loaded, heuristic->diagonal_cost);
    if (check.blocked_at) {
        path found = path_by_cells(finder, map, query, heuristic, INT64_MAX);
        return found.result == PATH_PARTIAL
                   ? with_visits(detour(finder, map, query, loaded, check.blocked_at), found.visits)
                   : with_visits(found, loaded.visits);
    }
    if (loaded.result == PATH_PARTIAL)
        check.cost += path_span_cost(path_span_between(loaded.cells[loaded.count - 1], query->to),
                                     heuristic->diagonal_cost);
    path_query retry = *query;
    if (!has_teleporter_within(heuristic, query->from, check.cost)) {
        if (!check.fights_conveyor && !has_opening_within(map, query, check.cost))
            return loaded;
        retry.max_visits = (query->max_visits + IMPROVEMENT_SHARE - 1) / IMPROVEMENT_SHARE;
    }
    path found = path_by_cells(finder, map, &retry, heuristic, check.cost);
    return found.result == PATH_FOUND ? with_visits(found, loaded.visits)
                                      : with_visits(loaded, found.visits);
}

/* Only the cells can join these ends. If the goal is too far off for that, but lies in rubble or on
 * a teleporter at the edge of this region, the corners lead most of the way. */
static path find_across_regions(path_finder *finder, const terrain *terrain,
                                const path_query *query, const path_heuristic *heuristic) {
    path found = path_by_cells(finder, &terrain->map, query, heuristic, INT64_MAX);
    path_query beside = *query;
    for (int side = 0; side < CELL_SIDES && found.result == PATH_PARTIAL; side++) {
        beside.to = cell_beside(query->to, side);
        if (!regions_are_one(&terrain->regions, query->from, beside.to))
            continue;
        path loaded = path_by_corners(finder, terrain, &beside);
        int blocked_at = check_path(&terrain->map, &loaded, heuristic->diagonal_cost).blocked_at;
        return with_visits(blocked_at ? detour(finder, &terrain->map, &beside, loaded, blocked_at)
                                      : first_part(loaded, loaded.count),
                           found.visits);
    }
    return found;
}

path path_find(path_finder *finder, const terrain *terrain, const path_query *query) {
    const tilemap *map = &terrain->map;
    const regions *regions = &terrain->regions;
    if (!(query->on_foot ? regions_connected_on_foot : regions_connected)(regions, query->from,
                                                                          query->to))
        return (path){.result = PATH_NO_ROUTE};
    path_finder_reserve(finder, terrain);
    if (!tilemap_is_changed(map) && map->teleporters.count == 0 && !terrain->has_conveyors)
        return path_by_corners(finder, terrain, query);
    path_heuristic heuristic;
    path_heuristic_prepare(&heuristic, map, query);
    if (!regions_are_one(regions, query->from, query->to))
        return find_across_regions(finder, terrain, query, &heuristic);
    return revise(finder, map, query, &heuristic, path_by_corners(finder, terrain, query));
}

double path_length(const path *found) {
    return found->count - 1 - found->diagonals + found->diagonals * M_SQRT2;
}
