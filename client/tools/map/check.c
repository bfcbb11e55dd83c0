/* orbyard-map check FILE */
#include <stdio.h>

#include "client/tools/map/command.h"
#include "client/tools/map/reach.h"
#include "common/map/marker_plan.h"
#include "common/map/teleporters.h"
#include "common/program/json.h"
#include "common/program/log.h"

enum { WARNINGS_MAX = 10 }; /* Of each kind. */

static void warn_of_areas(const reach *reach, reach_means means) {
    static const char *const states[] = {
        [REACH_TELEPORTER] = "reached only by a teleporter",
        [REACH_BREAKING] = "reached only by breaking a crate or a barrel",
        [REACH_DASH] = "reached only by a dash over a pit",
        [REACH_NEVER] = "sealed off",
    };
    int count = 0;
    for (int i = 0; i < reach->areas.count; i++) {
        reach_area area = reach->areas.items[i];
        if (reach_at(reach, area.first) == means && ++count <= WARNINGS_MAX)
            log_warning(
                "the area of %d %s at %d, %d is %s%s", area.size, area.size == 1 ? "cell" : "cells",
                area.first.x, area.first.y, states[means],
                means == REACH_NEVER ? " from the main one; open a door to it, or fill it" : "");
    }
    if (count > WARNINGS_MAX)
        log_warning("%d more areas are %s", count - WARNINGS_MAX, states[means]);
}

static bool is_unreachable(const reach *reach, cell at) {
    return reach_at(reach, at) == REACH_NEVER;
}

static bool is_on_conveyor(const reach *reach, cell at) {
    return cell_kind_is_conveyor(tilemap_kind(reach->map, at));
}

static bool is_beside_barrel(const reach *reach, cell at) {
    for (int i = 0; i < 9; i++)
        if (tilemap_kind(reach->map, (cell){at.x + i % 3 - 1, at.y + i / 3 - 1}) == CELL_BARREL)
            return true;
    return false;
}

typedef struct flaw {
    bool (*applies)(const reach *reach, cell at);
    const char *state, *detail;
} flaw;

static void warn_of_places(const reach *reach, const cell_list *places, const char *noun,
                           flaw flaw) {
    int count = 0;
    for (int i = 0; i < places->count; i++) {
        cell at = places->items[i];
        if (flaw.applies(reach, at) && ++count <= WARNINGS_MAX)
            log_warning("the %s at %d, %d is %s%s", noun, at.x, at.y, flaw.state, flaw.detail);
    }
    if (count > WARNINGS_MAX)
        log_warning("%d more %ss are %s", count - WARNINGS_MAX, noun, flaw.state);
}

static bool has_floor_in_reach(const reach *reach, cell_box box) {
    for (cell at = box.min; at.y <= box.max.y; at.y++)
        for (at.x = box.min.x; at.x <= box.max.x; at.x++)
            if (tilemap_is_open(reach->map, at) && !is_unreachable(reach, at))
                return true;
    return false;
}

static void warn_of_dead_ends(const tilemap *map) {
    for (int i = 0; i < 2 * map->teleporters.count; i++) {
        cell at = map->teleporters.items[i / 2].ends[i % 2];
        if (teleporters_is_dead_end(map, at))
            log_warning("the teleporter at %d, %d has no floor beside it to step off onto", at.x,
                        at.y);
    }
}

static void warn_of_markers(const reach *reach) {
    const map_marker *first = reach->map->markers.items;
    for (int i = 0; i < reach->map->markers.count; i++) {
        const map_marker *marker = &first[i];
        const char *kind = marker_names[marker->kind];
        cell at = marker->cells.min;
        if (!has_floor_in_reach(reach, marker->cells))
            log_warning("the %s at %d, %d has no floor that can be reached", kind, at.x, at.y);
        const map_marker *other = first;
        while (other < marker && !markers_clash(marker, other))
            other++;
        if (other < marker)
            log_warning("the %s at %d, %d overlaps the %s at %d, %d, so modes cannot use both",
                        kind, at.x, at.y, marker_names[other->kind], other->cells.min.x,
                        other->cells.min.y);
    }
}

static void warn_of_unused_markers(const regions *regions) {
    bool is_unused[MAP_MARKERS_MAX];
    marker_plan_find_unused(regions, is_unused);
    for (int i = 0; i < regions->map->markers.count; i++) {
        const map_marker *marker = &regions->map->markers.items[i];
        if (is_unused[i])
            log_warning("the %s at %d, %d is not used %s", marker_names[marker->kind],
                        marker->cells.min.x, marker->cells.min.y,
                        marker->kind == MARKER_BASE
                            ? "in a match of teams; give each team one, from team a on"
                            : "unless each team has one base, and one core outside it");
    }
}

static void warn(const regions *regions) {
    const tilemap *map = regions->map;
    reach reach = reach_find(regions);
    for (reach_means means = REACH_NEVER; means > REACH_WALKING; means--)
        warn_of_areas(&reach, means);
    flaw unreachable = {is_unreachable, "unreachable", " from the main area"};
    warn_of_places(&reach, &map->spawns, "spawn", unreachable);
    warn_of_places(&reach, &map->pickup_spots, "pickup spot", unreachable);
    warn_of_places(&reach, &map->spawns, "spawn", (flaw){is_on_conveyor, "on a conveyor", ""});
    warn_of_places(&reach, &map->spawns, "spawn", (flaw){is_beside_barrel, "beside a barrel", ""});
    warn_of_dead_ends(map);
    warn_of_markers(&reach);
    warn_of_unused_markers(regions);
    reach_free(&reach);
}

typedef struct feature_count {
    const char *one, *many;
    int count;
} feature_count;
enum { FEATURE_KINDS = 10 };

static int count_markers(const tilemap *map, marker_kind kind) {
    int count = 0;
    for (int i = 0; i < map->markers.count; i++)
        count += map->markers.items[i].kind == kind;
    return count;
}

static void count_features(const tilemap *map, feature_count counts[FEATURE_KINDS]) {
    int cells[CELL_KIND_COUNT] = {0};
    for (int i = 0; i < tilemap_area(map); i++)
        cells[cell_kind_is_conveyor(map->kinds[i]) ? CELL_CONVEYOR_UP : map->kinds[i]]++;
    const feature_count all[FEATURE_KINDS] = {
        {"pit", "pits", cells[CELL_PIT]},
        {"crate", "crates", cells[CELL_CRATE]},
        {"barrel", "barrels", cells[CELL_BARREL]},
        {"conveyor", "conveyors", cells[CELL_CONVEYOR_UP]},
        {"steam", "steam", cells[CELL_STEAM]},
        {"teleporter", "teleporters", cells[CELL_TELEPORTER]},
        {"base", "bases", count_markers(map, MARKER_BASE)},
        {"zone", "zones", count_markers(map, MARKER_ZONE)},
        {"core", "cores", count_markers(map, MARKER_CORE)},
        {"district", "districts", count_markers(map, MARKER_DISTRICT)}};
    for (int i = 0; i < FEATURE_KINDS; i++)
        counts[i] = all[i];
}

static void print_text(const tilemap *map, const regions *regions, const feature_count *counts) {
    printf("%s: %dx%d, %d floor %s in %d %s, %d %s", map->title, map->width, map->height,
           regions->floor_count, regions->floor_count == 1 ? "cell" : "cells", regions->count,
           regions->count == 1 ? "region" : "regions", map->spawns.count,
           map->spawns.count == 1 ? "spawn" : "spawns");
    for (const feature_count *each = counts; each < counts + FEATURE_KINDS; each++)
        if (each->count > 0)
            printf(", %d %s", each->count, each->count == 1 ? each->one : each->many);
    putchar('\n');
}

static void print_json(const tilemap *map, const regions *regions, const feature_count *counts) {
    cJSON *summary = cJSON_CreateObject();
    cJSON_AddNumberToObject(summary, "width", map->width);
    cJSON_AddNumberToObject(summary, "height", map->height);
    cJSON_AddNumberToObject(summary, "floor", regions->floor_count);
    cJSON_AddNumberToObject(summary, "regions", regions->count);
    for (const feature_count *each = counts; each < counts + FEATURE_KINDS; each++)
        if (each->count > 0)
            cJSON_AddNumberToObject(summary, each->many, each->count);
    json_print_line(stdout, summary);
}

bool command_check(const request *request, problem *why) {
    terrain *terrain = command_load(request, why);
    if (!terrain)
        return false;
    warn(&terrain->regions);
    feature_count counts[FEATURE_KINDS];
    count_features(&terrain->map, counts);
    (request->json ? print_json : print_text)(&terrain->map, &terrain->regions, counts);
    terrain_destroy(terrain);
    return true;
}
