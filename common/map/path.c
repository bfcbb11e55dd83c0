#include "common/map/path.h"

#include <string.h>

/* Their ratio is the square root of 2 to nine places. */
enum { STRAIGHT_COST = 33461, DIAGONAL_COST = 47321 };
enum { SEARCHES_MAX = (1 << 20) - 1 };

static const cell steps[8] = {{1, 0}, {0, 1}, {-1, 0}, {0, -1}, {1, 1}, {-1, 1}, {-1, -1}, {1, -1}};

typedef struct node {
    uint64_t cost : 40;
    uint64_t search : 20; /* A node from an earlier search counts as unseen, so none is cleared. */
    uint64_t step : 3;    /* How it was reached. */
    uint64_t closed : 1;
} node;

typedef struct lead {
    uint64_t total;
    uint32_t remaining;
    int16_t x, y;
} lead;

struct path_finder {
    const regions *areas;
    node *nodes;
    uint32_t search;
    LIST(lead) open; /* A binary heap. */
    cell_list cells;
};

path_finder *path_create(const regions *areas) {
    path_finder *finder = NEW(path_finder);
    finder->areas = areas;
    finder->nodes = NEW_ARRAY(node, tilemap_area(areas->map));
    int visits = int_min(areas->floor_count, PATH_VISITS_PREPARED);
    LIST_RESERVE(finder->open, visits * 8);
    LIST_RESERVE(finder->cells, visits + 1);
    return finder;
}

void path_destroy(path_finder *finder) {
    free(finder->nodes);
    free(finder->open.items);
    free(finder->cells.items);
    free(finder);
}

/* Among equals the lead nearest the goal goes first, which spares most of an open room. */
static bool is_better(lead a, lead b) {
    return a.total != b.total ? a.total < b.total : a.remaining < b.remaining;
}

static void push(path_finder *finder, lead added) {
    LIST_RESERVE(finder->open, finder->open.count + 1);
    lead *heap = finder->open.items;
    int hole = finder->open.count++;
    for (; hole > 0 && is_better(added, heap[(hole - 1) / 2]); hole = (hole - 1) / 2)
        heap[hole] = heap[(hole - 1) / 2];
    heap[hole] = added;
}

static lead pop(path_finder *finder) {
    lead *heap = finder->open.items;
    int count = --finder->open.count, hole = 0;
    lead best = heap[0], last = heap[count];
    for (int child; (child = 2 * hole + 1) < count; hole = child) {
        child += child + 1 < count && is_better(heap[child + 1], heap[child]);
        if (!is_better(heap[child], last))
            break;
        heap[hole] = heap[child];
    }
    heap[hole] = last;
    return best;
}

static uint32_t estimate(const path_query *query, cell from) {
    int across = int_abs(from.x - query->to.x), down = int_abs(from.y - query->to.y);
    int diagonals = query->straight_only ? 0 : int_min(across, down);
    return (uint32_t)(diagonals * DIAGONAL_COST + (across + down - 2 * diagonals) * STRAIGHT_COST);
}

static node *node_at(path_finder *finder, cell at) {
    return &finder->nodes[tilemap_index(finder->areas->map, at)];
}

static void reach(path_finder *finder, const path_query *query, cell at, uint64_t cost,
                  unsigned step) {
    node *known = node_at(finder, at);
    if (known->search == finder->search && known->cost <= cost)
        return;
    *known = (node){
        .cost = cost & 0xffffffffff, .search = finder->search & SEARCHES_MAX, .step = step & 7};
    uint32_t remaining = estimate(query, at);
    push(finder, (lead){cost + remaining, remaining, (int16_t)at.x, (int16_t)at.y});
}

static void expand(path_finder *finder, const path_query *query, cell at) {
    const tilemap *map = finder->areas->map;
    uint64_t cost = node_at(finder, at)->cost;
    for (unsigned i = 0; i < (query->straight_only ? 4 : 8); i++) {
        cell next = {at.x + steps[i].x, at.y + steps[i].y};
        bool diagonal = i >= 4;
        if (tilemap_is_wall(map, next))
            continue;
        if (diagonal && (tilemap_is_wall(map, (cell){next.x, at.y}) ||
                         tilemap_is_wall(map, (cell){at.x, next.y})))
            continue;
        reach(finder, query, next, cost + (diagonal ? DIAGONAL_COST : STRAIGHT_COST), i);
    }
}

static void trace_back(path_finder *finder, cell from, cell at, path *found) {
    cell_list *cells = &finder->cells;
    cells->count = 0;
    LIST_PUSH(*cells, at);
    while (!cell_equal(at, from)) {
        cell step = steps[node_at(finder, at)->step];
        found->diagonals += step.x && step.y;
        at = LIST_PUSH(*cells, (cell){at.x - step.x, at.y - step.y});
    }
    for (int low = 0, high = cells->count - 1; low < high; low++, high--) {
        cell swapped = cells->items[low];
        cells->items[low] = cells->items[high];
        cells->items[high] = swapped;
    }
    found->cells = cells->items;
    found->count = cells->count;
}

static void begin_search(path_finder *finder) {
    if (finder->search++ == SEARCHES_MAX) {
        memset(finder->nodes, 0, (size_t)tilemap_area(finder->areas->map) * sizeof(node));
        finder->search = 1;
    }
    finder->open.count = 0;
}

path path_find(path_finder *finder, const path_query *query) {
    if (!regions_connected(finder->areas, query->from, query->to))
        return (path){.result = PATH_NO_ROUTE};
    begin_search(finder);
    reach(finder, query, query->from, 0, 0);
    path found = {0};
    lead nearest = finder->open.items[0];
    while (nearest.remaining > 0 && (query->max_visits == 0 || found.visits < query->max_visits)) {
        lead next = pop(finder);
        cell at = {next.x, next.y};
        if (node_at(finder, at)->closed)
            continue;
        node_at(finder, at)->closed = true;
        found.visits++;
        if (next.remaining < nearest.remaining)
            nearest = next;
        expand(finder, query, at);
    }
    found.result = nearest.remaining == 0 ? PATH_FOUND : PATH_PARTIAL;
    trace_back(finder, query->from, (cell){nearest.x, nearest.y}, &found);
    return found;
}
