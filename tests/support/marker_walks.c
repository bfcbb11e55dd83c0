#include "tests/support/marker_walks.h"

#include <assert.h>
#include <math.h>

static cell floor_of(const terrain *terrain, const map_marker *marker) {
    cell middle = cell_box_middle(marker->cells), at = middle;
    for (int radius = 0; !regions_find_main(
             &terrain->regions, tilemap_box_around(&terrain->map, middle, radius), &at);)
        radius++;
    return at;
}

double marker_walk(const terrain *terrain, path_finder *finder, const map_marker *from,
                   const map_marker *to) {
    path found =
        path_find(finder, terrain,
                  &(path_query){floor_of(terrain, from), floor_of(terrain, to), .on_foot = true});
    assert(found.result != PATH_NO_ROUTE);
    return path_length(&found) + found.beyond;
}

static double spread_of(const double *walks, int count) {
    double least = INFINITY, most = 0;
    for (int i = 0; i < count; i++) {
        least = fmin(least, walks[i]);
        most = fmax(most, walks[i]);
    }
    return most - least;
}

unfairness marker_unfairness(const terrain *terrain, const marker_plan *plan, marker_wants wants) {
    path_finder finder = {0};
    double own[MAP_TEAMS_MAX] = {0}, rivals[MAP_TEAMS_MAX] = {0}, zones[MAP_TEAMS_MAX] = {0};
    for (int team = 0; team < wants.teams; team++) {
        rivals[team] = wants.cores ? INFINITY : 0;
        for (int each = 0; each < wants.teams && wants.cores; each++) {
            double walk = marker_walk(terrain, &finder, &plan->bases[each], &plan->cores[team]);
            if (each == team)
                own[team] = walk;
            else
                rivals[team] = fmin(rivals[team], walk);
        }
        for (int i = 0; i < plan->zone_count; i++)
            zones[team] += marker_walk(terrain, &finder, &plan->bases[team], &plan->zones[i]) /
                           plan->zone_count;
    }
    path_finder_free(&finder);
    return (unfairness){spread_of(own, wants.teams), spread_of(rivals, wants.teams),
                        spread_of(zones, wants.teams)};
}
