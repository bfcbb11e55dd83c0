#include "common/map/walk_graph.h"

enum { CLOSED = -1 };

static uint16_t *slot_of(const walk_graph *graph, cell at) {
    uint32_t hash = ((uint32_t)at.y << 16 ^ (uint32_t)at.x) * 0x9e3779b1U >> 16;
    for (;; hash++) {
        uint16_t *slot = &graph->slots[hash & (uint32_t)graph->slot_mask];
        if (!*slot || cell_equal(graph->nodes[*slot].at, at))
            return slot;
    }
}

int walk_graph_find(const walk_graph *graph, cell at) {
    return *slot_of(graph, at);
}

static uint16_t find_or_add(walk_graph *graph, cell at, bool may_add) {
    uint16_t *slot = slot_of(graph, at);
    if (!*slot && may_add) {
        graph->nodes[graph->end].at = at;
        *slot = (uint16_t)graph->end++;
    }
    return *slot;
}

static void flood(walk_graph *graph, const regions *regions, int reach, int capacity) {
    for (int node = 1, ring_end = graph->end; node < graph->end; node++) {
        if (node == ring_end) {
            ring_end = graph->end;
            reach--;
        }
        for (int side = 0; side < CELL_SIDES; side++) {
            cell next = cell_beside(graph->nodes[node].at, side);
            if (regions_is_main(regions, next))
                graph->nodes[node].links[side] =
                    find_or_add(graph, next, reach > 0 && graph->end < capacity);
        }
    }
}

/* No diagonal cuts a corner. */
static void link_diagonals(walk_graph *graph) {
    for (walk_node *node = graph->nodes + 1; node < graph->nodes + graph->end; node++)
        for (int side = 0; side < CELL_SIDES; side++) {
            int next = (side + 1) % CELL_SIDES;
            if (node->links[next])
                node->links[CELL_SIDES + side] = graph->nodes[node->links[side]].links[next];
        }
}

static void measure_room(walk_graph *graph) {
    graph->nodes[0].room = -1;
    for (int ring = 0; ring < WALK_ROOM_MAX; ring++)
        for (walk_node *node = graph->nodes + 1; node < graph->nodes + graph->end; node++) {
            bool is_surrounded = node->room == ring;
            for (int i = 0; i < COUNT_OF(node->links) && is_surrounded; i++)
                is_surrounded = graph->nodes[node->links[i]].room >= ring;
            node->room += is_surrounded;
        }
}

walk_graph walk_graph_build(const regions *regions, const cell *seeds, int seed_count, int reach) {
    int capacity = 1 + int_min(regions->main_size + seed_count, WALK_NODES_MAX), slot_count = 4;
    while (slot_count < 2 * capacity)
        slot_count *= 2;
    walk_graph graph = {NEW_ARRAY(walk_node, capacity), 1, NEW_ARRAY(uint16_t, slot_count),
                        slot_count - 1, NEW_ARRAY(uint16_t, 2 * capacity)};
    for (int i = 0; i < seed_count; i++)
        find_or_add(&graph, seeds[i], true);
    flood(&graph, regions, reach, capacity);
    link_diagonals(&graph);
    measure_room(&graph);
    return graph;
}

void walk_graph_free(walk_graph *graph) {
    free(graph->nodes);
    free(graph->slots);
    free(graph->queues);
}

/* Sets the distance of each node in a box, lists them in `found`, and returns how many they are. */
static int fill(const walk_graph *graph, cell_box box, int32_t distance, int32_t *distances,
                uint16_t *found) {
    int count = 0;
    if (cell_box_area(box) * 4 < graph->end) {
        for (cell at = box.min; at.y <= box.max.y; at.y++)
            for (at.x = box.min.x; at.x <= box.max.x; at.x++)
                count += (found[count] = *slot_of(graph, at)) != 0;
    } else {
        for (int node = 1; node < graph->end; node++)
            if (cell_box_contains(box, graph->nodes[node].at))
                found[count++] = (uint16_t)node;
    }
    for (int i = 0; i < count; i++)
        distances[found[i]] = distance;
    return count;
}

/* Dijkstra's search with two lengths of step needs no heap: the nodes that were reached by each
 * length wait in a queue of their own, which is in order by itself. No node joins a queue twice. */
void walk_graph_measure(walk_graph *graph, cell_box from, const map_marker *closed,
                        int closed_count, int32_t *distances) {
    uint16_t *straight = graph->queues, *diagonal = graph->queues + graph->end;
    uint16_t *straight_end = straight, *diagonal_end = diagonal;
    for (int node = 0; node < graph->end; node++)
        distances[node] = node ? WALK_FAR : CLOSED;
    for (int i = 0; i < closed_count; i++)
        fill(graph, closed[i].cells, CLOSED, distances, straight);
    straight_end += fill(graph, from, 0, distances, straight);
    while (straight < straight_end || diagonal < diagonal_end) {
        bool is_straight = diagonal == diagonal_end ||
                           (straight < straight_end && distances[*straight] < distances[*diagonal]);
        int node = is_straight ? *straight++ : *diagonal++;
        const uint16_t *links = graph->nodes[node].links;
        int32_t here = distances[node];
        for (int i = 0; i < CELL_SIDES; i++)
            if (here + WALK_STEP < distances[links[i]])
                distances[ *straight_end++ = links[i]] = here + WALK_STEP;
        for (int i = CELL_SIDES; i < CELL_NEIGHBOURS; i++)
            if (here + WALK_DIAGONAL < distances[links[i]])
                distances[ *diagonal_end++ = links[i]] = here + WALK_DIAGONAL;
    }
    for (int node = 0; node < graph->end; node++)
        distances[node] = distances[node] == CLOSED ? WALK_FAR : distances[node];
}
