#include "common/map/path_landmarks.h"

/* Leaves room to add the longest link. */
enum { COST_CAP = INT32_MAX - MAP_SIZE_MAX * PATH_DIAGONAL_COST };
/* Work is counted in links, not time, so that every machine places the same landmarks. */
enum { WORK_MAX = 3000000, WORK_A_CORNER = 8 };

/* A bucket spans less than the shortest link, so its corners may be settled in any order. */
enum { BUCKET_BITS = 15, BUCKET_COUNT = 1 << (31 - BUCKET_BITS) };

typedef struct entry {
    int32_t corner, cost;
    int32_t next; /* The next entry in the same bucket. Entries count from 1. */
} entry;

typedef struct buckets {
    int32_t *first;
    entry *entries;
    int added;
} buckets;

/* Always writes the entry, and keeps it only if it is better: a branch would be mispredicted. */
static inline void offer(buckets *open, int32_t *best, int corner, int32_t cost) {
    int32_t *first = &open->first[cost >> BUCKET_BITS];
    int better = cost < best[corner], index = open->added + 1;
    open->entries[index] = (entry){corner, cost, *first};
    *first += (index - *first) & -better;
    open->added += better;
    best[corner] = int_min(best[corner], cost);
}

/* Dijkstra's algorithm with Dial's buckets, which it leaves empty. */
static void measure_from(const path_graph *graph, int landmark, buckets open, int32_t *best) {
    for (int i = 0; i < graph->corners.count; i++)
        best[i] = COST_CAP;
    offer(&open, best, landmark, 0);
    for (int bucket = 0, taken = 0; taken < open.added; bucket++) {
        for (int index = open.first[bucket]; index; index = open.entries[index].next)
            path_graph_prefetch(graph, open.entries[index].corner);
        for (int index = open.first[bucket]; index; index = open.entries[index].next, taken++) {
            entry here = open.entries[index];

            if (here.cost != best[here.corner])
                continue;
            path_link_range out = path_graph_links(graph, here.corner);
            for (const path_link *link = out.first; link < out.end; link++)
                offer(&open, best, link->corner,
                      here.cost + path_span_cost(link->span, PATH_DIAGONAL_COST));
        }
        open.first[bucket] = 0;
    }
}

/* How far each corner is from the nearest landmark, before there is one. Those outside the largest
 * region get 0, and so are never chosen. */
static int32_t *initial_remoteness(const path_graph *graph, const regions *regions) {
    cell inside = tilemap_cell(graph->map, regions->floor[regions->main_start]);
    int32_t *remoteness = NEW_ARRAY(int32_t, graph->corners.count);
    for (int i = 0; i < graph->corners.count; i++)
        remoteness[i] = regions_are_one(regions, inside, path_graph_cell(graph, i)) ? COST_CAP : 0;
    return remoteness;
}

static int index_of_greatest(const int32_t *values, int count) {
    int best = 0;
    int32_t greatest = values[0];
    for (int i = 1; i < count; i++) {
        if (values[i] > greatest) {
            best = i;
            greatest = values[i];
        }
    }
    return best;
}

static int affordable_count(const path_graph *graph) {
    int work_each = graph->corners.count * WORK_A_CORNER + graph->links.count;
    return work_each == 0
               ? 0
               : int_min(WORK_MAX / work_each, PATH_LANDMARK_GROUPS_MAX * PATH_LANDMARKS_A_GROUP);
}

/* Each landmark is the corner farthest from those before it. */
path_landmarks path_landmarks_build(const path_graph *graph, const regions *regions) {
    int corners = graph->corners.count, count = affordable_count(graph);
    path_landmarks landmarks = {.groups =
                                    (count + PATH_LANDMARKS_A_GROUP - 1) / PATH_LANDMARKS_A_GROUP};
    landmarks.distances = NEW_ARRAY(path_distances, corners * landmarks.groups);
    if (count == 0)
        return landmarks;
    int32_t *remoteness = initial_remoteness(graph, regions), *cost = NEW_ARRAY(int32_t, corners);
    buckets open = {.first = NEW_ARRAY(int32_t, BUCKET_COUNT),
                    .entries = NEW_ARRAY(entry, graph->links.count + 3)};
    for (int mark = 0; mark < count; mark++) {
        int group = mark / PATH_LANDMARKS_A_GROUP, place = mark % PATH_LANDMARKS_A_GROUP;
        measure_from(graph, index_of_greatest(remoteness, corners), open, cost);
        for (int i = 0; i < corners; i++) {
            path_landmarks_of(&landmarks, i)[group].cost[place] = cost[i];
            remoteness[i] = int_min(remoteness[i], cost[i]);
        }
    }
    free(open.first);
    free(open.entries);
    free(cost);
    free(remoteness);
    return landmarks;
}

void path_landmarks_free(path_landmarks *landmarks) {
    free(landmarks->distances);
}

void path_landmarks_locate(const path_landmarks *landmarks, const path_links *ways_in,
                           path_distances here[PATH_LANDMARK_GROUPS_MAX]) {
    for (int group = 0; group < landmarks->groups; group++) {
        path_distances least = {{COST_CAP, COST_CAP, COST_CAP, COST_CAP}};
        for (int way = 0; way < ways_in->count; way++) {
            path_link link = ways_in->items[way];
            path_distances there = path_landmarks_of(landmarks, link.corner)[group];
            int32_t cost = path_span_cost(link.span, PATH_DIAGONAL_COST);
            for (int i = 0; i < PATH_LANDMARKS_A_GROUP; i++)
                least.cost[i] = int_min(least.cost[i], there.cost[i] + cost);
        }
        here[group] = least;
    }
}
