#include "common/map/path_graph.h"

enum { EAST, SOUTH, WEST, NORTH };
enum { SITE_WALL = 0, SITE_PLAIN = 1, SITE_FIRST_CORNER = 2 };
enum { RUN_MAX = UINT8_MAX };

typedef struct path_site {
    int32_t kind; /* Corners count up from SITE_FIRST_CORNER. */
    /* How many plain cells lie between this one and the next wall or corner. A run of RUN_MAX goes
     * on with that of the cell it reaches. */
    uint8_t run[CELL_SIDES];
} site;

static site *site_at(const path_graph *graph, cell at) {
    return &graph->sites[(at.y + 1) * graph->stride + at.x + 1];
}

static int offset_of(const path_graph *graph, int side) {
    cell step = cell_beside((cell){0, 0}, side);
    return step.y * graph->stride + step.x;
}

static int is_floor(const site *here) {
    return here->kind != SITE_WALL;
}

/* This has no branches, because on a cluttered map they would often be mispredicted. */
static int touches_tip(const site *here, int across, int down) {
    return is_floor(here + across) & is_floor(here + down) & !is_floor(here + across + down);
}

static void mark_floor(path_graph *graph) {
    const tilemap *map = graph->map;
    for (int y = 0; y < map->height; y++) {
        site *row = site_at(graph, (cell){0, y});
        const uint8_t *kinds = &map->kinds[y * map->width];
        for (int x = 0; x < map->width; x++)
            row[x].kind = cell_kind_has(kinds[x], CELL_AVOIDED) ? SITE_WALL : SITE_PLAIN;
    }
}

static void mark_corners(path_graph *graph) {
    int down = graph->stride;
    for (int y = 0; y < graph->map->height; y++) {
        site *here = site_at(graph, (cell){0, y});
        for (int x = 0; x < graph->map->width; x++, here++) {
            int tips = touches_tip(here, 1, down) | touches_tip(here, -1, down) |
                       touches_tip(here, 1, -down) | touches_tip(here, -1, -down);
            if (tips & is_floor(here)) {
                here->kind = SITE_FIRST_CORNER + graph->corners.count;
                LIST_PUSH(graph->corners, (path_corner){.x = (int16_t)x, .y = (int16_t)y});
            }
        }
    }
}

static void extend_run(site *here, const site *next, int side) {
    int run = next->run[side] + (next->run[side] < RUN_MAX);
    here->run[side] = (uint8_t)(run * (next->kind == SITE_PLAIN));
}

static void measure_runs(path_graph *graph) {
    int down = graph->stride;
    site *first = site_at(graph, (cell){0, 0});
    site *last = site_at(graph, (cell){graph->map->width - 1, graph->map->height - 1});
    for (site *here = first; here <= last; here++) {
        extend_run(here, here - 1, WEST);
        extend_run(here, here - down, NORTH);
    }
    for (site *here = last; here >= first; here--) {
        extend_run(here, here + 1, EAST);
        extend_run(here, here + down, SOUTH);
    }
}

/* Looks along one side of a diagonal, from each of its cells in turn. */
typedef struct ray {
    int side, offset;
    int limit; /* The shortest run so far. What lies beyond is hidden, or behind another corner. */
} ray;

static inline int run_length(const site *from, const ray *along) {
    int length = from->run[along->side];
    for (int part = length; part == RUN_MAX && length < along->limit; length += part)
        part = from[length * along->offset].run[along->side];
    return length;
}

typedef struct link_list {
    path_link *next;
    int examined;
} link_list;

/* Always writes the link, and keeps it only if it is one. */
static inline void link_if(bool in_view, const site *end, int straights, int diagonals,
                           link_list *found) {
    path_span span = {(uint16_t)(straights + diagonals), (uint16_t)diagonals};
    *found->next = (path_link){end->kind - SITE_FIRST_CORNER, span};
    found->next += in_view & (end->kind >= SITE_FIRST_CORNER);
}

static inline void cast(ray *along, const site *from, int diagonals, link_list *found) {
    int length = run_length(from, along);
    bool in_view = length < along->limit;
    along->limit = int_min(along->limit, length);
    link_if(in_view, from + (along->limit + 1) * along->offset, length + 1, diagonals, found);
}

/* The quarter of the view between two rays. Its diagonal ends at the first corner, so those of all
 * corners together cross no cell twice in one direction. */
static void scan_quarter(const site *here, ray left, ray right, link_list *found) {
    for (int steps = 1; is_floor(here + left.offset) & is_floor(here + right.offset); steps++) {
        here += left.offset + right.offset;
        found->examined++;
        if (here->kind != SITE_PLAIN) {
            link_if(true, here, 0, steps, found);
            return;
        }
        cast(&left, here, steps, found);
        cast(&right, here, steps, found);
    }
}

/* Appends the links of a cell. Returns the number of cells examined. */
static int scan(const path_graph *graph, const site *from, path_links *links) {
    link_list found = {.next = links->items + links->count, .examined = CELL_SIDES};
    ray rays[CELL_SIDES];
    for (int side = 0; side < CELL_SIDES; side++) {
        rays[side] = (ray){side, offset_of(graph, side), MAP_SIZE_MAX};
        cast(&rays[side], from, 0, &found);
    }
    for (int side = 0; side < CELL_SIDES; side++)
        scan_quarter(from, rays[side], rays[(side + 1) % CELL_SIDES], &found);
    links->count = (int)(found.next - links->items);
    return found.examined;
}

static void link_corners(path_graph *graph) {
    LIST_RESERVE(graph->corners, graph->corners.count + 1);
    graph->corners.items[0].first_link = 0;
    for (int i = 0; i < graph->corners.count; i++) {
        LIST_RESERVE(graph->links, graph->links.count + graph->link_room);
        scan(graph, site_at(graph, path_graph_cell(graph, i)), &graph->links);
        graph->corners.items[i + 1].first_link = graph->links.count;
    }
}

path_graph path_graph_build(const tilemap *map) {
    path_graph graph = {.map = map, .stride = map->width + 2};
    /* Two links from each cell of the two diagonals through it, and some to spare. */
    graph.link_room = 4 * int_min(map->width, map->height) + 2 * CELL_SIDES;
    graph.sites = NEW_ARRAY(site, graph.stride * (map->height + 2));
    mark_floor(&graph);
    mark_corners(&graph);
    measure_runs(&graph);
    link_corners(&graph);
    return graph;
}

void path_graph_free(path_graph *graph) {
    free(graph->sites);
    free(graph->corners.items);
    free(graph->links.items);
}

int path_graph_enter(const path_graph *graph, cell from, path_links *links) {
    const site *here = site_at(graph, from);
    links->count = 0;
    if (here->kind == SITE_PLAIN)
        return scan(graph, here, links);
    links->items[links->count++] = (path_link){.corner = here->kind - SITE_FIRST_CORNER};
    return 1;
}
