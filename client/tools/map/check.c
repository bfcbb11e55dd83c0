/* orbyard-map check FILE */
#include <stdio.h>

#include "client/tools/map/command.h"
#include "common/program/json.h"
#include "common/program/log.h"

enum { WARNINGS_MAX = 10 }; /* Of each kind. */

static cell main_cell(const regions *areas) {
    return tilemap_cell(areas->map, areas->floor[areas->largest_start]);
}

static void warn_of_sealed_areas(const regions *areas) {
    int warned = 0;
    for (int start = 0, end; start < areas->floor_count && warned < WARNINGS_MAX; start = end) {
        cell first = tilemap_cell(areas->map, areas->floor[start]);
        for (end = start;
             end < areas->floor_count &&
             regions_connected(areas, first, tilemap_cell(areas->map, areas->floor[end]));)
            end++;
        if (start == areas->largest_start)
            continue;
        log_warning("the area of %d %s at %d, %d is sealed off from the main one; open a door to "
                    "it, or fill it",
                    end - start, end - start == 1 ? "cell" : "cells", first.x, first.y);
        warned++;
    }
    if (warned < areas->count - 1)
        log_warning("%d more areas are sealed off", areas->count - 1 - warned);
}

static void warn_of_unreachable(const regions *areas, const cell_list *places, const char *noun) {
    int count = 0;
    for (int i = 0; i < places->count; i++) {
        cell at = places->items[i];
        if (!regions_connected(areas, at, main_cell(areas)) && ++count <= WARNINGS_MAX)
            log_warning("the %s at %d, %d is unreachable from the main area", noun, at.x, at.y);
    }
    if (count > WARNINGS_MAX)
        log_warning("%d more %ss are unreachable", count - WARNINGS_MAX, noun);
}

static void print_words(const tilemap *map, const regions *areas) {
    printf("%s: %dx%d, %d floor cells in %d %s, %d %s\n", map->title, map->width, map->height,
           areas->floor_count, areas->count, areas->count == 1 ? "region" : "regions",
           map->spawns.count, map->spawns.count == 1 ? "spawn" : "spawns");
}

static void print_json(const tilemap *map, const regions *areas) {
    cJSON *summary = cJSON_CreateObject();
    cJSON_AddNumberToObject(summary, "width", map->width);
    cJSON_AddNumberToObject(summary, "height", map->height);
    cJSON_AddNumberToObject(summary, "floor", areas->floor_count);
    cJSON_AddNumberToObject(summary, "regions", areas->count);
    json_print_line(stdout, summary);
}

bool command_check(const request *asked, problem *why) {
    terrain *ground = command_load(asked, why);
    if (!ground)
        return false;
    warn_of_sealed_areas(&ground->regions);
    warn_of_unreachable(&ground->regions, &ground->map.spawns, "spawn");
    warn_of_unreachable(&ground->regions, &ground->map.pickup_spots, "pickup spot");
    (asked->json ? print_json : print_words)(&ground->map, &ground->regions);
    terrain_destroy(ground);
    return true;
}
