#include "common/map/path_by_cells.h"

enum { NO_NODE = -1 };

static const cell steps[CELL_NEIGHBOURS] = {{1, 0}, {0, 1},  {-1, 0},  {0, -1},
                                            {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef struct search {
    path_finder *finder;
    const tilemap *map;
    const path_query *query;
    const path_heuristic *heuristic;
    int64_t to_beat;
    int count, visits;
} search;

static int32_t direct_cost(const path_heuristic *heuristic, cell from, cell to) {
    return path_span_cost(path_span_between(from, to), heuristic->diagonal_cost);
}

int32_t path_heuristic_bound(const path_heuristic *heuristic, cell from) {
    int32_t least = direct_cost(heuristic, from, heuristic->goal);
    for (int i = 0; i < heuristic->shortcut_count; i++)
        least = int_min(least, direct_cost(heuristic, from, heuristic->shortcuts[i].at) +
                                   heuristic->shortcuts[i].onward);
    return least;
}

/* Dijkstra's algorithm, backwards from the goal, over the teleporters of a map with no walls. */
static void find_shortcuts(path_heuristic *heuristic) {
    const cell *ends = heuristic->teleporters.ends;
    int count = heuristic->teleporters.count;
    int32_t onward[TELEPORTER_ENDS_MAX];
    bool settled[TELEPORTER_ENDS_MAX] = {0};
    for (int i = 0; i < count; i++)
        onward[i] = PATH_JUMP_COST + direct_cost(heuristic, ends[i ^ 1], heuristic->goal);
    for (int left = count; left > 0; left--) {
        int best = NO_NODE;
        for (int i = 0; i < count; i++)
            if (!settled[i] && (best == NO_NODE || onward[i] < onward[best]))
                best = i;
        settled[best] = true;
        if (onward[best] >= path_heuristic_bound(heuristic, ends[best]))
            continue;
        heuristic->shortcuts[heuristic->shortcut_count].at = ends[best];
        heuristic->shortcuts[heuristic->shortcut_count++].onward = onward[best];
        for (int i = 0; i < count; i++)
            onward[i] = int_min(onward[i], PATH_JUMP_COST +
                                               direct_cost(heuristic, ends[i ^ 1], ends[best]) +
                                               onward[best]);
    }
}

void path_heuristic_prepare(path_heuristic *heuristic, const tilemap *map,
                            const path_query *query) {
    heuristic->goal = query->to;
    heuristic->diagonal_cost = path_diagonal_cost(query);
    heuristic->shortcut_count = heuristic->teleporters.count = 0;
    if (!query->on_foot)
        teleporters_list(map, &heuristic->teleporters);
    find_shortcuts(heuristic);
}

static int32_t cost_onto(cell_kind kind, cell step, int32_t diagonal_cost) {
    cell push = cell_kinds[kind].push;
    int32_t cost = step.x && step.y ? diagonal_cost : PATH_STRAIGHT_COST;
    return push.x * step.x + push.y * step.y < 0 ? 2 * cost : cost;
}

int32_t path_step_cost(const tilemap *map, cell from, cell to, int32_t diagonal_cost) {
    cell step = {to.x - from.x, to.y - from.y};
    cell_kind kind = tilemap_kind(map, to);
    bool cuts_corner =
        step.x && step.y &&
        !(tilemap_is_open(map, (cell){from.x, to.y}) && tilemap_is_open(map, (cell){to.x, from.y}));
    return cuts_corner || cell_kind_has(kind, CELL_AVOIDED) ? 0
                                                            : cost_onto(kind, step, diagonal_cost);
}

/* The place in the hash table that has this cell's node, or else is free for it. */
static int32_t *slot_for(const search *search, cell at) {
    const path_finder *finder = search->finder;
    uint32_t slot = (uint32_t)tilemap_index(search->map, at) * 0x9e3779b1U >> 12;
    for (;; slot++) {
        int32_t *place = &finder->cell_slots[slot & (uint32_t)(finder->cell_slot_count - 1)];
        if (*place == 0 || cell_equal(finder->cell_nodes[*place - 1].at, at))
            return place;
    }
}

static void reach(search *search, cell at, int parent, int64_t cost, bool jumped) {
    path_cell_node *nodes = search->finder->cell_nodes;
    int32_t *slot = slot_for(search, at);
    if (*slot && cost >= nodes[*slot - 1].cost)
        return;
    int32_t remaining =
        *slot ? nodes[*slot - 1].remaining : path_heuristic_bound(search->heuristic, at);
    if (cost + remaining >= search->to_beat)
        return;
    if (*slot == 0)
        *slot = ++search->count;
    nodes[*slot - 1] = (path_cell_node){at, cost, remaining, parent, slot, jumped};
    path_queue_add(&search->finder->open, cost + remaining, *slot - 1);
}

/* A teleporter is entered only to go through it, or as the goal. */
static void enter_teleporter(search *search, cell at, int parent, int64_t cost) {
    cell exit = teleporters_exit(&search->heuristic->teleporters, at);
    if (cell_equal(at, search->query->to))
        reach(search, at, parent, cost, false);
    else if (!cell_equal(at, exit))
        reach(search, exit, parent, cost + PATH_JUMP_COST, true);
}

static void expand(search *search, int index) {
    path_cell_node here = search->finder->cell_nodes[index];
    int count = search->query->straight_only ? CELL_SIDES : CELL_NEIGHBOURS;
    bool open[CELL_NEIGHBOURS];
    for (int i = 0; i < count; i++) {
        if (i >= 4 && !(open[i - 4] && open[(i - 3) % 4]))
            continue;
        cell next = {here.at.x + steps[i].x, here.at.y + steps[i].y};
        cell_kind kind = tilemap_kind(search->map, next);
        int64_t cost = here.cost + cost_onto(kind, steps[i], search->heuristic->diagonal_cost);
        open[i] = !cell_kind_has(kind, CELL_AVOIDED);
        if (open[i])
            reach(search, next, index, cost, false);
        else if (kind == CELL_TELEPORTER)
            enter_teleporter(search, next, index, cost);
    }
    search->visits += count;
}

static path trace(const search *search, int last, path_result result) {
    const path_finder *finder = search->finder;
    cell *end = finder->cell_trail + 2 * finder->cell_node_capacity, *head = end;
    int diagonals = 0;
    for (int i = last; i != NO_NODE; i = finder->cell_nodes[i].parent) {
        const path_cell_node *node = &finder->cell_nodes[i];
        diagonals += head < end && head->x != node->at.x && head->y != node->at.y;
        *--head = node->at;
        if (node->jumped)
            *--head = teleporters_exit(&search->heuristic->teleporters, node->at);
    }
    return (path){result, head, (int)(end - head), diagonals, .visits = search->visits};
}

static path run(search *search) {
    path_finder *finder = search->finder;
    int max_visits = search->query->max_visits ? search->query->max_visits : INT32_MAX;
    int nearest = 0;
    while (!path_queue_is_empty(&finder->open)) {
        path_entry entry = path_queue_take(&finder->open);
        int index = path_entry_node(entry);
        const path_cell_node *here = &finder->cell_nodes[index];
        if (path_entry_cost(entry) != here->cost + here->remaining)
            continue; /* It has since been reached by a shorter way. */
        if (cell_equal(here->at, search->query->to))
            return trace(search, index, PATH_FOUND);
        if (here->remaining < finder->cell_nodes[nearest].remaining)
            nearest = index;
        if (search->visits >= max_visits || search->count > PATH_CELL_NODES_MAX)
            return trace(search, nearest, PATH_PARTIAL);
        expand(search, index);
    }
    return (path){.result = PATH_NO_ROUTE, .visits = search->visits};
}

path path_by_cells(path_finder *finder, const tilemap *map, const path_query *query,
                   const path_heuristic *heuristic, int64_t to_beat) {
    search search = {finder, map, query, heuristic, .to_beat = to_beat};
    reach(&search, query->from, NO_NODE, 0, false);
    path found = run(&search);
    for (int i = 0; i < search.count; i++)
        *finder->cell_nodes[i].slot = 0;
    path_queue_clear(&finder->open);
    return found;
}
