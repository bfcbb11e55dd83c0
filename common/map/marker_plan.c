#include "common/map/marker_plan.h"

#include "common/base/text.h"

static map_marker find(const terrain *terrain, marker_kind kind, int team, int skip, rng *rng) {
    for (int i = 0; i < terrain->map.markers.count; i++) {
        map_marker marker = terrain->map.markers.items[i];
        if (marker.kind == kind && marker.team == team && skip-- == 0)
            return marker;
    }
    cell at = regions_random_cell(&terrain->regions, rng);
    return (map_marker){kind, team, .cells = {{at.x - 2, at.y - 2}, {at.x + 2, at.y + 2}}};
}

void marker_plan_make(marker_plan *plan, const terrain *terrain, path_finder *finder,
                      marker_wants wants) {
    const tilemap *map = &terrain->map;
    rng rng = {1};
    *plan = (marker_plan){.zone_count = int_min(wants.zones, PLAN_ZONES_MAX)};
    plan->first_zones = int_min(plan->zone_count, 3);
    for (int i = 0; i < wants.teams; i++)
        plan->bases[i] = find(terrain, MARKER_BASE, i + 1, 0, &rng);
    for (int i = 0; i < wants.teams && wants.cores; i++) {
        cell ends[2];
        for (int end = 0; end < 2; end++) {
            cell_box base = plan->bases[(i + end) % wants.teams].cells;
            ends[end] = (cell){(base.min.x + base.max.x) / 2, (base.min.y + base.max.y) / 2};
        }
        path way = path_find(finder, terrain, &(path_query){ends[0], ends[1], .on_foot = true});
        cell at = way.count ? way.cells[int_min(7, way.count / 4)] : ends[0];
        plan->cores[i] = (map_marker){MARKER_CORE, i + 1, .cells = {at, at}};
    }
    for (int i = 0; i < plan->zone_count; i++) {
        plan->zones[i] = find(terrain, MARKER_ZONE, 0, i, &rng);
        text_format(plan->zones[i].label, MARKER_LABEL_SIZE, "%c", 'A' + i % 26);
    }
    int side = int_clamp(map->width / 30, 3, 7);
    for (int i = 0; i < side * side && wants.districts; i++) {
        int x = i % side, y = i / side;
        map_marker *district = &plan->districts[plan->district_count++];
        *district = (map_marker){
            MARKER_DISTRICT,
            .cells = {{x * map->width / side, y * map->height / side},
                      {(x + 1) * map->width / side - 1, (y + 1) * map->height / side - 1}}};
        text_format(district->label, MARKER_LABEL_SIZE, "Deck %c%d", 'A' + x, y + 1);
    }
}
