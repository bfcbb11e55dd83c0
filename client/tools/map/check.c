/* orbyard-map check FILE */
#include <stdio.h>

#include "client/tools/map/command.h"
#include "common/program/json.h"
#include "common/program/log.h"

enum { WARNINGS_MAX = 10 }; /* Of each kind. */

static cell main_cell(const regions *regions) {
    return tilemap_cell(regions->map, regions->floor[regions->main_start]);
}

static void warn_of_sealed_areas(const regions *regions) {
    int warned = 0;
    for (int start = 0, end; start < regions->floor_count && warned < WARNINGS_MAX; start = end) {
        cell first = tilemap_cell(regions->map, regions->floor[start]);
        for (end = start;
             end < regions->floor_count &&
             regions_connected(regions, first, tilemap_cell(regions->map, regions->floor[end]));)
            end++;
        if (start == regions->main_start)
            continue;
        log_warning("the area of %d %s at %d, %d is sealed off from the main one; open a door to "
                    "it, or fill it",
                    end - start, end - start == 1 ? "cell" : "cells", first.x, first.y);
        warned++;
    }
    if (warned < regions->count - 1)
        log_warning("%d more areas are sealed off", regions->count - 1 - warned);
}

static void warn_of_unreachable(const regions *regions, const cell_list *places, const char *noun) {
    int count = 0;
    for (int i = 0; i < places->count; i++) {
        cell at = places->items[i];
        if (!regions_connected(regions, at, main_cell(regions)) && ++count <= WARNINGS_MAX)
            log_warning("the %s at %d, %d is unreachable from the main area", noun, at.x, at.y);
    }
    if (count > WARNINGS_MAX)
        log_warning("%d more %ss are unreachable", count - WARNINGS_MAX, noun);
}

static void print_text(const tilemap *map, const regions *regions) {
    printf("%s: %dx%d, %d floor cells in %d %s, %d %s\n", map->title, map->width, map->height,
           regions->floor_count, regions->count, regions->count == 1 ? "region" : "regions",
           map->spawns.count, map->spawns.count == 1 ? "spawn" : "spawns");
}

static void print_json(const tilemap *map, const regions *regions) {
    cJSON *summary = cJSON_CreateObject();
    cJSON_AddNumberToObject(summary, "width", map->width);
    cJSON_AddNumberToObject(summary, "height", map->height);
    cJSON_AddNumberToObject(summary, "floor", regions->floor_count);
    cJSON_AddNumberToObject(summary, "regions", regions->count);
    json_print_line(stdout, summary);
}

bool command_check(const request *request, problem *why) {
    terrain *terrain = command_load(request, why);
    if (!terrain)
        return false;
    warn_of_sealed_areas(&terrain->regions);
    warn_of_unreachable(&terrain->regions, &terrain->map.spawns, "spawn");
    warn_of_unreachable(&terrain->regions, &terrain->map.pickup_spots, "pickup spot");
    (request->json ? print_json : print_text)(&terrain->map, &terrain->regions);
    terrain_destroy(terrain);
    return true;
}
