#include "common/map/marker_plan.h"

#include <string.h>

#include "common/map/fair_places.h"

enum {
    /* On a large map a round keeps to the floor within these many steps, and more for each zone. */
    REACH = 56,
    REACH_A_ZONE = 3,
    BASE_RADIUS = 2,
    ZONES_A_BASE_RING = 6, /* More zones mean more players, whose bases must be larger. */
    MIDDLE_SAMPLES = 4096,
    FIRST_ZONES_MIN = 3,
};

static bool is_usable(const regions *regions, const map_marker *marker, marker_kind kind) {
    return marker->kind == kind && regions_find_main(regions, marker->cells, &(cell){0});
}

static int32_t distance_between(const map_marker *a, const map_marker *b) {
    return walk_direct(cell_box_middle(a->cells), cell_box_middle(b->cells));
}

/* Each team takes the first marker that is its own, or else one that is nobody's: the nearest to
 * its base, if `bases` is not NULL. Returns how many teams, from the first on, have one. */
static int take_for_teams(const regions *regions, marker_kind kind, int teams,
                          const map_marker *bases, map_marker *taken) {
    const map_marker *markers = regions->map->markers.items;
    for (int team = 0; team < teams; team++) {
        const map_marker *found = NULL;
        for (int i = 0; i < regions->map->markers.count && !(found && found->team); i++) {
            bool is_better = !found || (bases && distance_between(&markers[i], &bases[team]) <
                                                     distance_between(found, &bases[team]));
            if ((markers[i].team == team + 1 || (markers[i].team == 0 && is_better)) &&
                !markers_clash_with_any(&markers[i], taken, team) &&
                is_usable(regions, &markers[i], kind))
                found = &markers[i];
        }
        if (!found)
            return team;
        taken[team] = *found;
        taken[team].team = team + 1;
    }
    return teams;
}

static bool take_cores(marker_plan *plan, const regions *regions, int teams) {
    bool will_do = take_for_teams(regions, MARKER_CORE, teams, plan->bases, plan->cores) == teams;
    for (int team = 0; team < teams && will_do; team++) {
        cell_box *box = &plan->cores[team].cells;
        regions_find_main(regions, *box, &box->min);
        box->max = box->min;
        will_do = !markers_clash_with_any(&plan->cores[team], plan->bases, teams);
    }
    return will_do;
}

static void take_zones(marker_plan *plan, const regions *regions, int base_count) {
    for (int i = 0; i < regions->map->markers.count && plan->zone_count < PLAN_ZONES_MAX; i++) {
        const map_marker *marker = &regions->map->markers.items[i];
        if (is_usable(regions, marker, MARKER_ZONE) &&
            !markers_clash_with_any(marker, plan->bases, base_count) &&
            !markers_clash_with_any(marker, plan->zones, plan->zone_count))
            plan->zones[plan->zone_count++] = *marker;
    }
}

/* Whether no base is, in a straight line, an eighth farther from these zones than another is. */
static bool is_balanced(const marker_plan *plan, int teams, int first, int count) {
    fair_range totals = FAIR_RANGE_EMPTY;
    for (int team = 0; team < teams; team++) {
        int32_t total = 0;
        for (int i = first; i < first + count; i++)
            total += distance_between(&plan->bases[team], &plan->zones[i]);
        fair_range_add(&totals, total);
    }
    return 8 * fair_range_width(totals) <= totals.most;
}

/* A map's zones are meant to be fair together. Groups at the end of its list may be left out only
 * if they are fair by themselves. */
static int count_first_own_zones(const marker_plan *plan, int teams) {
    int first = plan->zone_count;
    while (first - teams >= FIRST_ZONES_MIN && is_balanced(plan, teams, first - teams, teams))
        first -= teams;
    return first;
}

static void label_zones(marker_plan *plan) {
    for (int i = 0, letter = 0; i < plan->zone_count; i++)
        while (!plan->zones[i].label[0]) {
            map_marker lettered = plan->zones[i];
            marker_set_letter(&lettered, letter++);
            int same = 0;
            while (same < plan->zone_count && strcmp(plan->zones[same].label, lettered.label) != 0)
                same++;
            if (same == plan->zone_count)
                plan->zones[i] = lettered;
        }
}

static cell floor_near_middle(const regions *regions) {
    cell middle = {regions->map->width / 2, regions->map->height / 2};
    cell best = regions_main_cell(regions, 0);
    for (int i = 0; i < regions->main_size; i += regions->main_size / MIDDLE_SAMPLES + 1) {
        cell at = regions_main_cell(regions, i);
        best = walk_direct(at, middle) < walk_direct(best, middle) ? at : best;
    }
    return best;
}

/* The ground is what lies round the map's bases, or else its first zone, or else its middle. */
static fair_ground survey(marker_plan *plan, const regions *regions, marker_wants wants,
                          bool has_bases) {
    cell seeds[MAP_TEAMS_MAX];
    int seed_count = has_bases ? wants.teams : 1;
    const map_marker *around = has_bases ? plan->bases : plan->zones;
    for (int i = 0; i < seed_count; i++)
        if (!(has_bases || plan->zone_count) ||
            !regions_find_main(regions, around[i].cells, &seeds[i]))
            seeds[i] = floor_near_middle(regions);
    int reach = has_bases ? WALK_NODES_MAX : REACH + REACH_A_ZONE * wants.zones;
    fair_ground ground = {regions, walk_graph_build(regions, seeds, seed_count, reach), wants.teams,
                          .bases = plan->bases};
    for (int team = 0; team < wants.teams; team++)
        ground.from_base[team] = NEW_ARRAY(int32_t, ground.graph.end);
    return ground;
}

static void place_missing(marker_plan *plan, const regions *regions, marker_wants wants,
                          bool has_bases) {
    fair_ground ground = survey(plan, regions, wants, has_bases);
    if (!has_bases)
        fair_bases_place(&ground, plan->zones, plan->zone_count,
                         BASE_RADIUS + wants.zones / ZONES_A_BASE_RING);
    for (int team = 0; team < wants.teams; team++)
        walk_graph_measure(&ground.graph, plan->bases[team].cells, plan->bases, wants.teams,
                           ground.from_base[team]);
    if (wants.cores)
        fair_cores_place(&ground, plan->cores);
    if (!has_bases && plan->zone_count > 0) {
        plan->zone_count = 0;
        take_zones(plan, regions, wants.teams);
    }
    plan->first_zones = count_first_own_zones(plan, wants.teams);
    if (plan->zone_count < wants.zones)
        plan->zone_count =
            fair_zones_place(&ground, plan->zones, plan->zone_count, wants.zones, PLAN_ZONES_MAX);
    for (int team = 0; team < wants.teams; team++)
        free(ground.from_base[team]);
    walk_graph_free(&ground.graph);
}

static void plan_for_teams(marker_plan *plan, const regions *regions, marker_wants wants) {
    int base_count = take_for_teams(regions, MARKER_BASE, wants.teams, NULL, plan->bases);
    bool has_bases = base_count == wants.teams;
    /* Zones that were laid out between two bases would not be fair to a third. */
    if (wants.zones > 0 && (has_bases || base_count < 2))
        take_zones(plan, regions, has_bases ? wants.teams : 0);
    wants.cores = wants.cores && !(has_bases && take_cores(plan, regions, wants.teams));
    if (!has_bases || wants.cores || plan->zone_count < wants.zones)
        place_missing(plan, regions, wants, has_bases);
    else
        plan->first_zones = count_first_own_zones(plan, wants.teams);
    if (plan->first_zones == 0)
        for (plan->first_zones = plan->zone_count;
             plan->first_zones - wants.teams >= FIRST_ZONES_MIN;)
            plan->first_zones -= wants.teams;
    label_zones(plan);
}

void marker_plan_make(marker_plan *plan, const terrain *terrain, marker_wants wants) {
    *plan = (marker_plan){0};
    if (wants.districts)
        plan->district_count = district_plan_make(plan->districts, &terrain->regions);
    if (wants.teams == 0 && wants.zones == 0)
        return;
    wants.teams = int_clamp(wants.teams, 2, MAP_TEAMS_MAX);
    wants.zones = int_min(wants.zones, PLAN_ZONES_MAX);
    plan_for_teams(plan, &terrain->regions, wants);
}

static void strike_off(const tilemap *map, const map_marker *taken, int teams, bool *is_unused) {
    for (int i = 0; i < map->markers.count; i++)
        for (int team = 0; team < teams; team++)
            if (map->markers.items[i].kind == taken[team].kind &&
                cell_box_contains(map->markers.items[i].cells, taken[team].cells.min))
                is_unused[i] = false;
}

void marker_plan_find_unused(const regions *regions, bool is_unused[MAP_MARKERS_MAX]) {
    const tilemap *map = regions->map;
    for (int i = 0; i < map->markers.count; i++)
        is_unused[i] =
            map->markers.items[i].kind == MARKER_BASE || map->markers.items[i].kind == MARKER_CORE;
    marker_plan plan = {0};
    int teams = take_for_teams(regions, MARKER_BASE, MAP_TEAMS_MAX, NULL, plan.bases);
    if (teams < 2)
        return;
    strike_off(map, plan.bases, teams, is_unused);
    if (take_cores(&plan, regions, teams))
        strike_off(map, plan.cores, teams, is_unused);
}
