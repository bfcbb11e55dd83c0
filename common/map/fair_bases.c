/* The bases go on a ring of nodes that are equally far from the hub, and push each other apart
 * along it. Several rings are tried, as far as the work allows, and the fairest is kept. */
#include <string.h>

#include "common/map/fair_places.h"

enum {
    WORK_MAX = 160000, /* In nodes measured, after which no more is tried. */
    RINGS = 10,
    PASSES = 3,
    HUB_ZONES_MAX = 4,
    ENDS = 4,
    FLOOR_A_BASE_CELL = 5,
};

typedef struct base_search {
    fair_ground *ground;
    int32_t *from_hub;
    int room, work; /* A base wants so many rings of floor round its centre. */
} base_search;

static void measure_from(base_search *search, int node, int32_t *distances) {
    walk_graph *graph = &search->ground->graph;
    walk_graph_measure(graph, cell_box_of(graph->nodes[node].at), NULL, 0, distances);
    search->work += graph->end;
}

/* The middle is the node that is nearest to all of the graph's far ends. */
static int find_middle(base_search *search) {
    const walk_graph *graph = &search->ground->graph;
    int32_t *distances = search->ground->from_base[0], *nearest = search->ground->from_base[1];
    int64_t *squares = NEW_ARRAY(int64_t, graph->end);
    int end = graph->end - 1, middle = 1;
    for (int i = 0; i < ENDS; i++) {
        measure_from(search, end, distances);
        for (int node = end = 1; node < graph->end; node++) {
            int64_t walk =
                distances[node] + WALK_STEP * (WALK_ROOM_MAX - graph->nodes[node].room) / 2;
            squares[node] += walk * walk;
            nearest[node] = i ? int_min(nearest[node], distances[node]) : distances[node];
            end = nearest[node] > nearest[end] ? node : end;
        }
    }
    for (int node = 1; node < graph->end; node++)
        middle = squares[node] < squares[middle] ? node : middle;
    free(squares);
    return middle;
}

/* The distance from the hub is the mean of those from the first few zones in the graph. */
static void measure_from_hub(base_search *search, const map_marker *zones, int zone_count) {
    walk_graph *graph = &search->ground->graph;
    int32_t *distances = search->ground->from_base[0];
    int counted = 0;
    for (int i = 0; i < int_min(zone_count, HUB_ZONES_MAX); i++) {
        walk_graph_measure(graph, zones[i].cells, NULL, 0, distances);
        if (distances[1] == WALK_FAR)
            continue;
        counted++;
        for (int node = 1; node < graph->end; node++)
            search->from_hub[node] += distances[node];
    }
    for (int node = 1; node < graph->end && counted; node++)
        search->from_hub[node] /= counted;
    if (!counted)
        measure_from(search, find_middle(search), search->from_hub);
}

/* The distance to the nearest base among the first `placed`, but for the team's own. */
static int32_t to_rival(const fair_ground *ground, int team, int placed, int node) {
    int32_t nearest = WALK_FAR;
    for (int rival = 0; rival < placed; rival++)
        if (rival != team)
            nearest = int_min(nearest, ground->from_base[rival][node]);
    return nearest;
}

static int choose_on_ring(const base_search *search, int32_t ring, int team, int placed) {
    const walk_graph *graph = &search->ground->graph;
    int best = 1;
    int32_t best_merit = INT32_MIN;
    for (int node = 1; node < graph->end; node++) {
        int32_t apart = to_rival(search->ground, team, placed, node);
        int32_t merit = (apart ? apart : -WALK_FAR) - 4 * int_abs(search->from_hub[node] - ring) +
                        5 * WALK_STEP * int_min(graph->nodes[node].room, search->room);
        if (merit > best_merit) {
            best_merit = merit;
            best = node;
        }
    }
    return best;
}

/* Writes a node for each team, and returns how good they are together. */
static int32_t try_ring(base_search *search, int32_t ring, int *centres) {
    fair_ground *ground = search->ground;
    for (int pass = 0; pass < PASSES && (pass == 0 || search->work < WORK_MAX); pass++)
        for (int team = 0; team < ground->teams; team++) {
            int node = choose_on_ring(search, ring, team, pass ? ground->teams : team);
            if (pass == 0 || node != centres[team])
                measure_from(search, node, ground->from_base[team]);
            centres[team] = node;
        }
    fair_range apart = FAIR_RANGE_EMPTY, hub = FAIR_RANGE_EMPTY;
    int room = search->room;
    for (int team = 0; team < ground->teams; team++) {
        fair_range_add(&apart, to_rival(ground, team, ground->teams, centres[team]));
        fair_range_add(&hub, search->from_hub[centres[team]]);
        room = int_min(room, ground->graph.nodes[centres[team]].room);
    }
    return apart.least - 3 * fair_range_width(apart) - 6 * fair_range_width(hub) +
           5 * WALK_STEP * room;
}

/* Whether the box holds only floor that is a short walk from its centre, and so none that lies
 * behind a long wall. */
static bool is_one_room(const fair_ground *ground, int centre, int radius) {
    cell at = ground->graph.nodes[centre].at;
    walk_graph near = walk_graph_build(ground->regions, &at, 1, 2 * radius + 4);
    cell_box box = tilemap_box_around(ground->regions->map, at, radius);
    bool is_one = true;
    for (at = box.min; at.y <= box.max.y; at.y++)
        for (at.x = box.min.x; at.x <= box.max.x; at.x++)
            is_one &= !regions_is_main(ground->regions, at) || walk_graph_find(&near, at);
    walk_graph_free(&near);
    return is_one;
}

/* Every base has one size, which leaves most of the ground between them to be fought over. */
static int fit_radius(const fair_ground *ground, const int *centres, const map_marker *zones,
                      int zone_count, int radius) {
    const walk_node *nodes = ground->graph.nodes;
    while (radius > 0 && (2 * radius + 1) * (2 * radius + 1) * ground->teams >
                             ground->graph.end / FLOOR_A_BASE_CELL)
        radius--;
    for (int team = 0; team < ground->teams; team++) {
        cell_box centre = cell_box_of(nodes[centres[team]].at);
        for (int rival = 0; rival < team; rival++)
            radius =
                int_min(radius, cell_box_gap(centre, cell_box_of(nodes[centres[rival]].at)) / 5);
        for (int i = 0; i < zone_count; i++)
            radius = int_min(radius, cell_box_gap(centre, zones[i].cells) / 2);
    }
    for (int team = 0; team < ground->teams && radius > 0; team++)
        if (!is_one_room(ground, centres[team], radius)) {
            radius = radius * 3 / 4;
            team = -1;
        }
    return radius;
}

void fair_bases_place(fair_ground *ground, const map_marker *zones, int zone_count, int radius) {
    /* In hundredths of the way out from the hub, with the likeliest first. */
    static const int rings[RINGS] = {70, 50, 82, 60, 40, 90, 76, 65, 30, 20};
    base_search search = {ground, .from_hub = NEW_ARRAY(int32_t, ground->graph.end),
                          .room = radius};
    measure_from_hub(&search, zones, zone_count);
    fair_range hub = FAIR_RANGE_EMPTY;
    for (int node = 1; node < ground->graph.end; node++)
        fair_range_add(&hub, search.from_hub[node]);
    search.work = 0;
    int best[MAP_TEAMS_MAX] = {0}, centres[MAP_TEAMS_MAX] = {0};
    int32_t best_merit = INT32_MIN;
    for (int i = 0; i < RINGS && search.work < WORK_MAX; i++) {
        int32_t merit =
            try_ring(&search, hub.least + fair_range_width(hub) * rings[i] / 100, centres);
        if (merit > best_merit) {
            best_merit = merit;
            memcpy(best, centres, sizeof best);
        }
    }
    radius = fit_radius(ground, best, zones, zone_count, radius);
    for (int team = 0; team < ground->teams; team++)
        ground->bases[team] =
            (map_marker){MARKER_BASE, team + 1,
                         .cells = tilemap_box_around(ground->regions->map,
                                                     ground->graph.nodes[best[team]].at, radius)};
    free(search.from_hub);
}
