#include "common/map/path.h"

#include <math.h>

#include "common/map/path_landmarks.h"
#include "common/map/path_queue.h"

#define UNSEEN INT64_MAX

/* What the search in progress knows of a corner. */
typedef struct node {
    int64_t cost;
    int32_t remaining; /* At least this much. */
    int32_t parent;
} node;

struct path_finder {
    const regions *regions;
    path_graph graph;
    path_landmarks marks;

    /* Room for any search, which leaves it as it was found. */
    node *nodes;
    int32_t *seen;                /* The corners whose nodes are in use. */
    path_links ways_in, ways_out; /* Of the start and of the goal. */
    bool *sees_goal;              /* For each corner, whether it is among the ways out. */
    path_link *better;            /* Those of one corner's links that are worth following. */
    path_queue open;
    cell *cells;
};

typedef struct search {
    const path_query *query;
    int32_t diagonal_cost;
    path_bearings goal[PATH_LANDMARK_GROUPS_MAX];
    int seen_count, visits;
} search;

path_finder *path_create(const regions *regions) {
    path_finder *finder = NEW(path_finder);
    finder->regions = regions;
    finder->graph = path_graph_build(regions->map);
    finder->marks = path_landmarks_survey(&finder->graph, regions);

    int corners = finder->graph.corners.count;
    finder->nodes = NEW_ARRAY(node, corners);
    for (int i = 0; i < corners; i++)
        finder->nodes[i].cost = UNSEEN;
    finder->sees_goal = NEW_ARRAY(bool, corners);
    finder->seen = NEW_ARRAY(int32_t, corners);
    int room = finder->graph.link_room;
    LIST_RESERVE(finder->ways_in, room);
    LIST_RESERVE(finder->ways_out, room);
    finder->better = NEW_ARRAY(path_link, room);
    finder->open = path_queue_create(finder->graph.links.count + room);
    finder->cells = NEW_ARRAY(cell, regions->floor_count);
    return finder;
}

void path_destroy(path_finder *finder) {
    path_graph_free(&finder->graph);
    path_landmarks_free(&finder->marks);
    free(finder->better);
    free(finder->nodes);
    free(finder->sees_goal);
    free(finder->seen);
    free(finder->ways_in.items);
    free(finder->ways_out.items);
    path_queue_free(&finder->open);
    free(finder->cells);
    free(finder);
}

static int32_t estimate(const path_finder *finder, const search *now, int corner) {
    path_span span = path_span_between(path_graph_cell(&finder->graph, corner), now->query->to);
    return int_max(path_span_cost(span, now->diagonal_cost),
                   path_landmarks_bound(&finder->marks, corner, now->goal));
}

static void reach(path_finder *finder, search *now, int corner, int parent, int64_t cost) {
    node *next = &finder->nodes[corner];
    if (next->cost == UNSEEN) {
        finder->seen[now->seen_count++] = corner;
        next->remaining = estimate(finder, now, corner);
        path_graph_prefetch(&finder->graph, corner);
    }
    next->cost = cost;
    next->parent = parent;
    path_queue_add(&finder->open, cost + next->remaining, corner);
}

/* The first loop has no branch to mispredict, so it waits for all its memory at once. */
static void follow(path_finder *finder, search *now, path_link_range out, int parent,
                   int64_t cost) {
    path_link *better = finder->better;
    int count = 0;
    for (const path_link *link = out.first; link < out.end; link++) {
        __builtin_prefetch(path_landmarks_of(&finder->marks, link->corner));
        __builtin_prefetch(&finder->graph.corners.items[link->corner]);
        better[count] = *link;
        count += cost + path_span_cost(link->span, now->diagonal_cost) <
                 finder->nodes[link->corner].cost;
    }
    for (int i = 0; i < count; i++)
        reach(finder, now, better[i].corner, parent,
              cost + path_span_cost(better[i].span, now->diagonal_cost));
    now->visits += (int)(out.end - out.first);
}

static void begin_search(path_finder *finder, search *now) {
    now->visits += path_graph_enter(&finder->graph, now->query->from, &finder->ways_in);
    now->visits += path_graph_enter(&finder->graph, now->query->to, &finder->ways_out);
    path_landmarks_locate(&finder->marks, &finder->ways_out, now->goal);
    for (int i = 0; i < finder->ways_out.count; i++)
        finder->sees_goal[finder->ways_out.items[i].corner] = true;
    const path_link *first = finder->ways_in.items;
    follow(finder, now, (path_link_range){first, first + finder->ways_in.count}, PATH_NO_CORNER, 0);
}

static void end_search(path_finder *finder, const search *now) {
    for (int i = 0; i < finder->ways_out.count; i++)
        finder->sees_goal[finder->ways_out.items[i].corner] = false;
    for (int i = 0; i < now->seen_count; i++)
        finder->nodes[finder->seen[i]].cost = UNSEEN;
    path_queue_clear(&finder->open);
}

/* A*. The estimate is exact at a corner that sees the goal, so the first of those to be taken is
 * the last of a shortest path. If the visits run out, returns the one that seems nearest. */
static int find_last_corner(path_finder *finder, search *now) {
    int max_visits = now->query->max_visits ? now->query->max_visits : INT32_MAX;
    int nearest = PATH_NO_CORNER;
    int32_t least_remaining = INT32_MAX;
    do {
        path_lead lead = path_queue_take(&finder->open);
        int corner = path_lead_corner(lead);
        node here = finder->nodes[corner];
        if (path_lead_cost(lead) != here.cost + here.remaining)
            continue; /* It has since been reached by a shorter way. */
        if (finder->sees_goal[corner])
            return corner;
        if (here.remaining < least_remaining) {
            least_remaining = here.remaining;
            nearest = corner;
        }
        follow(finder, now, path_graph_links(&finder->graph, corner), corner, here.cost);
    } while (now->visits < max_visits);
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

/* Whether extend_trail could go from one to the other. */
static bool is_stretch_clear(const tilemap *map, cell from, cell to) {
    path_span span = path_span_between(from, to);
    cell step = step_towards(from, to);
    const uint8_t *wall = &map->wall[tilemap_index(map, from)];
    int across = step.x, down = step.y * map->width;
    for (int i = 0; i < span.shorter; i++, wall += across + down)
        if (wall[across] | wall[down] | wall[across + down])
            return false;
    int onward = int_abs(to.x - from.x) == span.longer ? across : down;
    for (int i = span.shorter; i < span.longer; i++, wall += onward)
        if (wall[onward])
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
static path trace(path_finder *finder, const path_query *query, int last, cell end) {
    cell *tail = &finder->cells[finder->regions->floor_count - 1];
    *tail = end;
    trail back = {.head = tail, .straight_only = query->straight_only};
    for (int corner = last; corner != PATH_NO_CORNER; corner = finder->nodes[corner].parent)
        extend_trail(&back, path_graph_cell(&finder->graph, corner));
    extend_trail(&back, query->from);
    return (path){.result = PATH_FOUND,
                  .cells = back.head,
                  .count = (int)(tail - back.head) + 1,
                  .diagonals = back.diagonals};
}

static path conclude(path_finder *finder, const search *now, int last) {
    const node *nodes = finder->nodes;
    bool arrived = finder->sees_goal[last];
    int cut = corner_at_horizon(nodes, last, now->query->horizon);
    path found;
    if (cut == PATH_NO_CORNER) {
        found = trace(finder, now->query, last,
                      arrived ? now->query->to : path_graph_cell(&finder->graph, last));
    } else {
        found = trace(finder, now->query, cut, path_graph_cell(&finder->graph, cut));
        int64_t total = nodes[last].cost + nodes[last].remaining;
        found.beyond = (int)((total - nodes[cut].cost) / PATH_STRAIGHT_COST);
    }
    found.result = arrived ? PATH_FOUND : PATH_PARTIAL;
    found.visits = now->visits;
    return found;
}

path path_find(path_finder *finder, const path_query *query) {
    if (!regions_connected(finder->regions, query->from, query->to))
        return (path){.result = PATH_NO_ROUTE};
    if (is_stretch_clear(finder->regions->map, query->to, query->from))
        return trace(finder, query, PATH_NO_CORNER, query->to);
    /* Over 4 neighbours the same corners and links serve: a diagonal is two straight steps. */
    int32_t diagonal_cost = query->straight_only ? 2 * PATH_STRAIGHT_COST : PATH_DIAGONAL_COST;
    search now = {.query = query, .diagonal_cost = diagonal_cost};
    begin_search(finder, &now);
    path found = conclude(finder, &now, find_last_corner(finder, &now));
    end_search(finder, &now);
    return found;
}

double path_length(const path *found) {
    return found->count - 1 - found->diagonals + found->diagonals * M_SQRT2;
}
