/* Each core is the same short walk from its own base, and the same long one from its nearest rival.
 */
#include "common/map/fair_places.h"

enum { USUAL_WALK = 8 * WALK_STEP };

typedef struct core_walks {
    int32_t own, rival;
    bool is_cut_off; /* Some team could come to it only through another's base. */
} core_walks;

static core_walks walks_to(const fair_ground *ground, int team, int node) {
    core_walks to_core = {.rival = WALK_FAR};
    for (int each = 0; each < ground->teams; each++) {
        int32_t walk = fair_ground_walk(ground, each, node, &to_core.is_cut_off);
        if (each == team)
            to_core.own = walk;
        else
            to_core.rival = int_min(to_core.rival, walk);
    }
    return to_core;
}

/* The rivals' walks to the nodes that are `own` from a team's base, and on its side of the map. */
static fair_range rivals_walks(const fair_ground *ground, int team, int32_t own) {
    fair_range walks[2] = {FAIR_RANGE_EMPTY, FAIR_RANGE_EMPTY};
    for (int node = 1; node < ground->graph.end; node++) {
        if (int_abs(ground->from_base[team][node] - own) > WALK_STEP / 2)
            continue;
        core_walks to_core = walks_to(ground, team, node);
        if (2 * to_core.rival > 5 * own) /* Nearer to a rival, two cores could meet. */
            fair_range_add(&walks[to_core.is_cut_off], to_core.rival);
    }
    return walks[0].most || ground->graph.end < ground->regions->main_size ? walks[!walks[0].most]
                                                                           : walks[0];
}

/* The cores come closer to their bases until every team has such a place. */
static core_walks choose_walks(const fair_ground *ground) {
    for (int32_t own = USUAL_WALK; own > WALK_STEP; own -= WALK_STEP) {
        fair_range shared = {0, WALK_FAR};
        for (int team = 0; team < ground->teams; team++) {
            fair_range walks = rivals_walks(ground, team, own);
            shared =
                (fair_range){int_max(shared.least, walks.least), int_min(shared.most, walks.most)};
        }
        if (shared.most > 0)
            return (core_walks){own, .rival = (shared.least + 2 * shared.most) / 3};
    }
    return (core_walks){WALK_STEP, .rival = 2 * WALK_STEP};
}

static int32_t cost_of(const fair_ground *ground, int team, int node, core_walks wanted) {
    const walk_node *place = &ground->graph.nodes[node];
    core_walks to_core = walks_to(ground, team, node);
    int32_t astray = int_abs(to_core.own - wanted.own);
    bool is_plain = tilemap_kind(ground->regions->map, place->at) == CELL_FLOOR;
    return 3 * astray + 20 * int_max(astray - WALK_STEP, 0) +
           2 * int_abs(to_core.rival - wanted.rival) +
           WALK_STEP * ((place->room == 0) + 8 * !is_plain) + WALK_FAR * to_core.is_cut_off;
}

void fair_cores_place(const fair_ground *ground, map_marker *cores) {
    core_walks wanted = choose_walks(ground);
    for (int team = 0; team < ground->teams; team++) {
        int32_t least = INT32_MAX;
        for (int node = 1; node < ground->graph.end; node++) {
            if (least < WALK_FAR && ground->from_base[team][node] > 2 * USUAL_WALK)
                continue;
            map_marker core = {MARKER_CORE, team + 1,
                               .cells = cell_box_of(ground->graph.nodes[node].at)};
            int32_t cost = cost_of(ground, team, node, wanted);
            if (cost < least && (markers_clash_with_any(&core, ground->bases, ground->teams) ||
                                 markers_clash_with_any(&core, cores, team)))
                cost += 4 * WALK_FAR;
            if (cost < least) {
                least = cost;
                cores[team] = core;
            }
        }
    }
}
