/* orbyard-map check FILE */
#include <stdio.h>

#include "client/tools/map/command.h"

static void print_words(const tilemap *map, const regions *areas) {
    printf("%s: %dx%d, %d floor cells in %d %s, %d spawns\n", map->title, map->width, map->height,
           areas->floor_count, areas->count, areas->count == 1 ? "region" : "regions",
           map->spawns.count);
}

static void print_json(const tilemap *map, const regions *areas) {
    cJSON *summary = cJSON_CreateObject();
    cJSON_AddNumberToObject(summary, "width", map->width);
    cJSON_AddNumberToObject(summary, "height", map->height);
    cJSON_AddNumberToObject(summary, "floor", areas->floor_count);
    cJSON_AddNumberToObject(summary, "regions", areas->count);
    command_print_json(summary);
}

bool command_check(const request *asked, problem *why) {
    terrain *ground = command_load(asked, why);
    if (!ground)
        return false;
    (asked->json ? print_json : print_words)(&ground->map, &ground->regions);
    terrain_destroy(ground);
    return true;
}
