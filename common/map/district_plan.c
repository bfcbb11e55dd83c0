#include "common/map/district_plan.h"

#include "common/base/text_format.h"

enum {
    USUAL_SIDE = 32,
    DISTRICTS_A_SIDE_MIN = 3,
    SAMPLES_MAX = 1 << 14,
    CHECKED_CELLS_MAX = 1 << 18, /* With more floor, a map's own districts must tile it. */
};

static bool covers(const map_marker *districts, int count, const regions *regions) {
    int area = 0;
    for (int i = 0; i < count; i++)
        area += cell_box_area(districts[i].cells);
    if (area == tilemap_area(regions->map))
        return true;
    if (count == 0 || regions->floor_count > CHECKED_CELLS_MAX)
        return false;
    cell home = regions_main_cell(regions, 0);
    for (int i = 0, last = 0; i < regions->floor_count; i++) {
        cell at = tilemap_cell(regions->map, regions->floor[i]);
        if (!regions_connected(regions, home, at))
            continue;
        for (int tried = 1; !cell_box_contains(districts[last].cells, at); tried++) {
            if (tried == count)
                return false;
            last = (last + 1) % count;
        }
    }
    return true;
}

/* Returns 0 if the map's districts will not do. */
static int take_own(map_marker *districts, const regions *regions) {
    int count = 0;
    for (int i = 0; i < regions->map->markers.count; i++) {
        map_marker marker = regions->map->markers.items[i];
        if (marker.kind != MARKER_DISTRICT || !regions_find_main(regions, marker.cells, &(cell){0}))
            continue;
        if (count == PLAN_DISTRICTS_MAX || markers_clash_with_any(&marker, districts, count))
            return 0;
        if (!marker.label[0])
            text_format(marker.label, sizeof marker.label, "Deck %d", count + 1);
        districts[count++] = marker;
    }
    return covers(districts, count, regions) ? count : 0;
}

typedef struct axis {
    int start, length, parts;
} axis;

static axis divide(int first, int last) {
    int length = last - first + 1;
    int parts = int_clamp((length + USUAL_SIDE / 2) / USUAL_SIDE, DISTRICTS_A_SIDE_MIN,
                          DISTRICTS_A_SIDE_MAX);
    return (axis){first, length, int_min(parts, length)};
}

static int part_of(axis axis, int place) {
    return (place - axis.start) * axis.parts / axis.length;
}

static int end_of(axis axis, int part) {
    return axis.start + ((part + 1) * axis.length - 1) / axis.parts;
}

/* A square with no floor is no district. It goes to its neighbour instead, as does the land round
 * the grid, so that there is nowhere outside every district to dash to or break into. */
static int cut_grid(map_marker *districts, const regions *regions) {
    int stride = regions->main_size / SAMPLES_MAX + 1;
    cell_box bounds = cell_box_of(regions_main_cell(regions, 0));
    for (int i = 0; i < regions->main_size; i += stride) {
        cell at = regions_main_cell(regions, i);
        bounds = (cell_box){{int_min(bounds.min.x, at.x), int_min(bounds.min.y, at.y)},
                            {int_max(bounds.max.x, at.x), int_max(bounds.max.y, at.y)}};
    }
    axis across = divide(bounds.min.x, bounds.max.x), down = divide(bounds.min.y, bounds.max.y);
    unsigned with_floor[DISTRICTS_A_SIDE_MAX] = {0}; /* A bit for each square of a row. */
    for (int i = 0; i < regions->main_size; i += stride) {
        cell at = regions_main_cell(regions, i);
        with_floor[part_of(down, at.y)] |= 1U << part_of(across, at.x);
    }
    int count = 0;
    for (int y = 0, top = 0; y < down.parts; y++) {
        int bottom = y == down.parts - 1 ? regions->map->height - 1 : end_of(down, y);
        for (int x = 0, left = 0; x < across.parts; x++) {
            if (!(with_floor[y] >> x & 1))
                continue;
            int right = with_floor[y] >> x == 1 ? regions->map->width - 1 : end_of(across, x);
            districts[count] =
                (map_marker){MARKER_DISTRICT, .cells = {{left, top}, {right, bottom}}};
            text_format(districts[count++].label, MARKER_LABEL_SIZE, "Deck %c%d", 'A' + x, y + 1);
            left = right + 1;
        }
        top = with_floor[y] ? bottom + 1 : top;
    }
    return count;
}

int district_plan_make(map_marker districts[PLAN_DISTRICTS_MAX], const regions *regions) {
    int count = take_own(districts, regions);
    return count ? count : cut_grid(districts, regions);
}
