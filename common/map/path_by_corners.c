#include "common/map/path_by_corners.h"

typedef path_node node;

typedef struct search {
    const path_query *query;
    path_graph graph; /* These two are copies, which spare the inner loops a pointer. */
    path_landmarks landmarks;
    int32_t diagonal_cost;
    path_distances goal[PATH_LANDMARK_GROUPS_MAX];
    int seen_count, visits;
} search;

static int32_t estimate(const search *search, int corner) {
    path_span span = path_span_between(path_graph_cell(&search->graph, corner), search->query->to);
    return int_max(path_span_cost(span, search->diagonal_cost),
                   path_landmarks_bound(&search->landmarks, corner, search->goal));
}

static void reach(path_finder *finder, search *search, int corner, int parent, int64_t cost) {
    node *next = &finder->nodes[corner];
    if (next->cost == PATH_UNSEEN) {
        finder->seen[search->seen_count++] = corner;
        next->remaining = estimate(search, corner);
        path_graph_prefetch(&search->graph, corner);
    }
    next->cost = cost;
    next->parent = parent;
    path_queue_add(&finder->open, cost + next->remaining, corner);
}

/* The first loop has no branch to mispredict, so it waits for all its memory at once. */
static void follow(path_finder *finder, search *search, path_link_range out, int parent,
                   int64_t cost) {
    path_link *better = finder->better;
    int count = 0;
    for (const path_link *link = out.first; link < out.end; link++) {
        __builtin_prefetch(path_landmarks_of(&search->landmarks, link->corner));
        __builtin_prefetch(&search->graph.corners.items[link->corner]);
        better[count] = *link;
        count += cost + path_span_cost(link->span, search->diagonal_cost) <
                 finder->nodes[link->corner].cost;
    }
    for (int i = 0; i < count; i++)
        reach(finder, search, better[i].corner, parent,
              cost + path_span_cost(better[i].span, search->diagonal_cost));
    search->visits += (int)(out.end - out.first);
}

static void begin_search(path_finder *finder, search *search) {
    search->visits += path_graph_enter(&search->graph, search->query->from, &finder->ways_in);
    search->visits += path_graph_enter(&search->graph, search->query->to, &finder->ways_out);
    path_landmarks_locate(&search->landmarks, &finder->ways_out, search->goal);
    for (int i = 0; i < finder->ways_out.count; i++)
        finder->sees_goal[finder->ways_out.items[i].corner] = true;
    const path_link *first = finder->ways_in.items;
    follow(finder, search, (path_link_range){first, first + finder->ways_in.count}, PATH_NO_CORNER,
           0);
}

static void end_search(path_finder *finder, const search *search) {
    for (int i = 0; i < finder->ways_out.count; i++)
        finder->sees_goal[finder->ways_out.items[i].corner] = false;
    for (int i = 0; i < search->seen_count; i++)
        finder->nodes[finder->seen[i]].cost = PATH_UNSEEN;
    path_queue_clear(&finder->open);
}

/* A*. The estimate is exact at a corner that sees the goal, so the first of those to be taken is
 * the last of a shortest path. If the visits run out, returns the one that seems nearest. */
static int find_last_corner(path_finder *finder, search *search) {
    int max_visits = search->query->max_visits ? search->query->max_visits : INT32_MAX;
    int nearest = PATH_NO_CORNER;
    int32_t least_remaining = INT32_MAX;
    do {
        path_entry entry = path_queue_take(&finder->open);
        int corner = path_entry_node(entry);
        node here = finder->nodes[corner];
        if (path_entry_cost(entry) != here.cost + here.remaining)
            continue; /* It has since been reached by a shorter way. */
        if (finder->sees_goal[corner])
            return corner;
        if (here.remaining < least_remaining) {
            least_remaining = here.remaining;
            nearest = corner;
        }
        follow(finder, search, path_graph_links(&search->graph, corner), corner, here.cost);
    } while (search->visits < max_visits);
    return nearest;
}

/* A path is written from its end, backwards, each stretch with its diagonal steps first. */
typedef struct trail {
    cell *head;
    bool straight_only;
    int diagonals;
} trail;

static cell step_towards(cell from, cell to) {
    return (cell){int_sign(to.x - from.x), int_sign(to.y - from.y)};
}

static bool is_avoided(uint8_t kind) {
    return kind != CELL_FLOOR && cell_kind_has(kind, CELL_AVOIDED);
}

/* Whether extend_trail could go from one to the other. */
static bool is_stretch_clear(const tilemap *map, cell from, cell to) {
    path_span span = path_span_between(from, to);
    cell step = step_towards(from, to);
    const uint8_t *kind = &map->kinds[tilemap_index(map, from)];
    int across = step.x, down = step.y * map->width;
    for (int i = 0; i < span.shorter; i++, kind += across + down)
        if (is_avoided(kind[across]) || is_avoided(kind[down]) || is_avoided(kind[across + down]))
            return false;
    int onward = int_abs(to.x - from.x) == span.longer ? across : down;
    for (int i = span.shorter; i < span.longer; i++, kind += onward)
        if (is_avoided(kind[onward]))
            return false;
    return true;
}

static void extend_trail(trail *back, cell to) {
    cell *head = back->head, at = *head, step = step_towards(at, to);
    path_span span = path_span_between(at, to);
    for (int i = 0; i < span.shorter; i++) {
        if (back->straight_only)
            *--head = (cell){at.x + step.x, at.y};
        *--head = at = (cell){at.x + step.x, at.y + step.y};
    }
    step = step_towards(at, to);
    for (int i = span.shorter; i < span.longer; i++)
        *--head = at = (cell){at.x + step.x, at.y + step.y};
    back->head = head;
    back->diagonals += back->straight_only ? 0 : span.shorter;
}

/* Of the corners that lead to `last`, the first at or past the horizon, if any. */
static int corner_at_horizon(const node *nodes, int last, int horizon) {
    int64_t limit = horizon ? (int64_t)horizon * PATH_STRAIGHT_COST : INT64_MAX;
    int found = PATH_NO_CORNER;
    for (int at = last; at != PATH_NO_CORNER && nodes[at].cost >= limit; at = nodes[at].parent)
        found = at;
    return found;
}

/* The cells from the start to `end`, by way of `last` and the corners that lead to it. */
static path trace(path_finder *finder, const path_graph *graph, const path_query *query, int last,
                  cell end) {
    cell *tail = &finder->cells[finder->cell_capacity - 1];
    *tail = end;
    trail back = {.head = tail, .straight_only = query->straight_only};
    for (int corner = last; corner != PATH_NO_CORNER; corner = finder->nodes[corner].parent)
        extend_trail(&back, path_graph_cell(graph, corner));
    extend_trail(&back, query->from);
    return (path){.result = PATH_FOUND,
                  .cells = back.head,
                  .count = (int)(tail - back.head) + 1,
                  .diagonals = back.diagonals};
}

static path conclude(path_finder *finder, const search *search, int last) {
    const node *nodes = finder->nodes;
    bool arrived = finder->sees_goal[last];
    int cut = corner_at_horizon(nodes, last, search->query->horizon);
    path found;
    if (cut == PATH_NO_CORNER) {
        found = trace(finder, &search->graph, search->query, last,
                      arrived ? search->query->to : path_graph_cell(&search->graph, last));
    } else {
        found =
            trace(finder, &search->graph, search->query, cut, path_graph_cell(&search->graph, cut));
        int64_t total = nodes[last].cost + nodes[last].remaining;
        found.beyond = (int)((total - nodes[cut].cost) / PATH_STRAIGHT_COST);
    }
    found.result = arrived ? PATH_FOUND : PATH_PARTIAL;
    found.visits = search->visits;
    return found;
}

path path_by_corners(path_finder *finder, const terrain *terrain, const path_query *query) {
    if (is_stretch_clear(&terrain->map, query->to, query->from))
        return trace(finder, &terrain->graph, query, PATH_NO_CORNER, query->to);
    search search = {.query = query,
                     .graph = terrain->graph,
                     .landmarks = terrain->landmarks,
                     .diagonal_cost = path_diagonal_cost(query)};
    begin_search(finder, &search);
    path found = conclude(finder, &search, find_last_corner(finder, &search));
    end_search(finder, &search);
    return found;
}
