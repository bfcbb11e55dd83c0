/* orbyard-map: checks maps and finds paths on them. */
#include <cJSON.h>
#include <errno.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "common/base/log.h"
#include "common/base/options.h"
#include "common/base/text.h"
#include "common/map/map_file.h"
#include "common/map/terrain.h"

typedef struct request {
    map_source source;
    cell from, to;
    int neighbours;
    bool json;
} request;

static void print_json(cJSON *object) {
    char *text = cJSON_PrintUnformatted(object);
    puts(text);
    cJSON_free(text);
    cJSON_Delete(object);
}

static bool run_check(const request *asked, terrain *ground, problem *why) {
    (void)why;
    const tilemap *map = &ground->map;
    const regions *areas = &ground->regions;
    if (!asked->json) {
        printf("%s: %dx%d, %d floor cells in %d %s, %d spawns\n", map->title, map->width,
               map->height, areas->floor_count, areas->count,
               areas->count == 1 ? "region" : "regions", map->spawns.count);
        return true;
    }
    cJSON *summary = cJSON_CreateObject();
    cJSON_AddNumberToObject(summary, "width", map->width);
    cJSON_AddNumberToObject(summary, "height", map->height);
    cJSON_AddNumberToObject(summary, "floor", areas->floor_count);
    cJSON_AddNumberToObject(summary, "regions", areas->count);
    print_json(summary);
    return true;
}

static bool run_path(const request *asked, terrain *ground, problem *why) {
    if (!tilemap_check_place(&ground->map, asked->from, why) ||
        !tilemap_check_place(&ground->map, asked->to, why)) {
        problem_locate(why, "no path");
        return false;
    }
    path found = path_find(ground->finder, &(path_query){asked->from, asked->to,
                                                         .straight_only = asked->neighbours == 4});
    if (found.result != PATH_FOUND)
        return FAIL(why, "no path: walls cut %d, %d off from %d, %d", asked->to.x, asked->to.y,
                    asked->from.x, asked->from.y);
    double length = found.count - 1 - found.diagonals + found.diagonals * M_SQRT2;
    if (!asked->json) {
        printf("length %.6f\n", length);
        for (int i = 0; i < found.count; i++)
            printf("%d %d\n", found.cells[i].x, found.cells[i].y);
        return true;
    }
    cJSON *answer = cJSON_CreateObject();
    char decimal[32]; /* cJSON would print a whole length without its point. */
    snprintf(decimal, sizeof decimal, found.diagonals ? "%.15g" : "%.1f", length);
    cJSON_AddRawToObject(answer, "length", decimal);
    cJSON *cells = cJSON_AddArrayToObject(answer, "cells");
    for (int i = 0; i < found.count; i++)
        cJSON_AddItemToArray(cells,
                             cJSON_CreateIntArray((int[]){found.cells[i].x, found.cells[i].y}, 2));
    print_json(answer);
    return true;
}

static const struct command {
    const char *name, *operands;
    int coordinate_count;
    bool (*run)(const request *asked, terrain *ground, problem *why);
} commands[] = {
    {"check", "FILE", 0, run_check},
    {"path", "FILE X0 Y0 X1 Y1", 4, run_path},
};

static const struct command *read_request(request *asked, int argc, const char **argv) {
    const option options[] = {
        {"json", NULL, "print the result as JSON", .flag = &asked->json},
        {"neighbours", "4|8", "the steps that a path may take (default 8)",
         .integer = &asked->neighbours, .low = 4, .high = 8},
        {"tileset", "PNG", "check the tiles against this image", .text = &asked->source.tileset},
        {"tile-size", "N", "pixels a tile in the tileset (default 16)",
         .integer = &asked->source.tile_size, .low = 1, .high = TILE_SIZE_MAX},
    };
    text_list words = options_parse(&(options_def){"orbyard-map",
                                                   "[OPTION...] check FILE | path FILE X0 Y0 X1 Y1",
                                                   options, COUNT_OF(options)},
                                    argc, argv);
    problem why;
    int index;
    if (words.count == 0)
        options_reject("name a command: check or path");
    if (!TEXT_TO_ROW(words.items[0], commands, COUNT_OF(commands), &index, &why))
        options_reject("unknown command: %s", why.text);
    const struct command *command = &commands[index];
    if (words.count != 2 + command->coordinate_count)
        options_reject("%s takes %s", command->name, command->operands);
    if (asked->neighbours % 4 != 0)
        options_reject("--neighbours must be 4 or 8");
    asked->source.name = words.items[1];
    int *coordinates[] = {&asked->from.x, &asked->from.y, &asked->to.x, &asked->to.y};
    for (int i = 0; i < command->coordinate_count && i < COUNT_OF(coordinates); i++)
        if (!text_to_int(words.items[2 + i], 0, INT32_MAX, coordinates[i], &why))
            options_reject("%s", why.text);
    return command;
}

int main(int argc, const char **argv) {
    request asked = {.neighbours = 8};
    const struct command *command = read_request(&asked, argc, argv);
    tilemap map;
    problem why;
    terrain *ground = map_load(&asked.source, &map, &why) ? terrain_create(&map) : NULL;
    bool done = ground && command->run(&asked, ground, &why);
    if (done && (fflush(stdout) != 0 || ferror(stdout)))
        done = FAIL(&why, "cannot write the result: %s", strerror(errno));
    if (!done)
        log_error("%s", why.text);
    terrain_destroy(ground);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
