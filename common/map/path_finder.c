#include "common/map/path_finder.h"

void path_finder_free(path_finder *finder) {
    free(finder->nodes);
    free(finder->seen);
    free(finder->sees_goal);
    free(finder->ways_in.items);
    free(finder->ways_out.items);
    free(finder->better);
    path_queue_free(&finder->open);
    free(finder->cells);
    free(finder->cell_nodes);
    free(finder->cell_slots);
    free(finder->cell_trail);
    *finder = (path_finder){0};
}

/* The last cell to be expanded may add its neighbours past the limit. */
static int cell_nodes_needed(const terrain *terrain) {
    return int_min(tilemap_area(&terrain->map), PATH_CELL_NODES_MAX + CELL_NEIGHBOURS);
}

static bool has_room(const path_finder *finder, const terrain *terrain) {
    const path_graph *graph = &terrain->graph;
    return finder->corner_capacity >= graph->corners.count &&
           finder->link_capacity >= graph->link_room &&
           finder->queue_capacity >= graph->links.count + graph->link_room &&
           finder->cell_capacity >= terrain->regions.floor_count &&
           finder->cell_node_capacity >= cell_nodes_needed(terrain);
}

/* No capacity ever shrinks, so a finder that alternates between terrains soon stops growing. */
static void grow(path_finder *finder, const terrain *terrain) {
    const path_graph *graph = &terrain->graph;
    int corners = int_max(finder->corner_capacity, graph->corners.count);
    int links = int_max(finder->link_capacity, graph->link_room);
    int cell_nodes = int_max(finder->cell_node_capacity, cell_nodes_needed(terrain));
    int queued = int_max(int_max(finder->queue_capacity, graph->links.count + graph->link_room),
                         cell_nodes * CELL_NEIGHBOURS + 1);
    int cells = int_max(finder->cell_capacity, terrain->regions.floor_count);
    int slots = 1;
    while (slots < cell_nodes * 3 / 2 + 1)
        slots *= 2;
    path_finder grown = {.corner_capacity = corners,
                         .link_capacity = links,
                         .queue_capacity = queued,
                         .cell_capacity = cells,
                         .nodes = NEW_ARRAY(path_node, corners),
                         .seen = NEW_ARRAY(int32_t, corners),
                         .sees_goal = NEW_ARRAY(bool, corners),
                         .better = NEW_ARRAY(path_link, links),
                         .open = path_queue_create(queued),
                         .cells = NEW_ARRAY(cell, cells),
                         .cell_node_capacity = cell_nodes,
                         .cell_slot_count = slots,
                         .cell_nodes = NEW_ARRAY(path_cell_node, cell_nodes),
                         .cell_slots = NEW_ARRAY(int32_t, slots),
                         .cell_trail = NEW_ARRAY(cell, 2 * cell_nodes)};
    LIST_RESERVE(grown.ways_in, links);
    LIST_RESERVE(grown.ways_out, links);
    for (int i = 0; i < corners; i++)
        grown.nodes[i].cost = PATH_UNSEEN;
    path_finder old = *finder;
    *finder = grown;
    path_finder_free(&old);
}

void path_finder_reserve(path_finder *finder, const terrain *terrain) {
    if (!has_room(finder, terrain))
        grow(finder, terrain);
}
