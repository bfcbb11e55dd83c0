/* orbyard-map path FILE X0 Y0 X1 Y1 */

#include <stdio.h>

#include "client/tools/map/command.h"
#include "common/base/text.h"
#include "common/program/json.h"

static int coordinate(const char *text) {
    problem why;
    int value;
    if (!text_to_int(text, 0, INT32_MAX, &value, &why))
        options_reject("%s", why.text);
    return value;
}

static void print_text(const path *found) {
    printf("length %.6f\n", path_length(found));
    for (int i = 0; i < found->count; i++)
        printf("%d %d\n", found->cells[i].x, found->cells[i].y);
}

static void print_json(const path *found) {
    cJSON *answer = cJSON_CreateObject();
    char decimal[32]; /* cJSON would print a whole length without its point. */
    snprintf(decimal, sizeof decimal, found->diagonals ? "%.15g" : "%.1f", path_length(found));
    cJSON_AddRawToObject(answer, "length", decimal);
    cJSON *cells = cJSON_AddArrayToObject(answer, "cells");
    for (const cell *at = found->cells; at < found->cells + found->count; at++)
        cJSON_AddItemToArray(cells, cJSON_CreateIntArray((int[]){at->x, at->y}, 2));
    json_print_line(stdout, answer);
}

bool command_path(const request *request, problem *why) {
    const char *const *numbers = request->operands + 1;
    const cell ends[2] = {{coordinate(numbers[0]), coordinate(numbers[1])},
                          {coordinate(numbers[2]), coordinate(numbers[3])}};
    terrain *terrain = command_load(request, why);
    path_finder finder = {0};
    path found;
    bool done = terrain && command_find_path(request, &finder, terrain, ends, &found, why);
    if (done)
        (request->json ? print_json : print_text)(&found);
    path_finder_free(&finder);
    terrain_destroy(terrain);
    return done;
}
