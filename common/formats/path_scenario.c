#include "common/formats/path_scenario.h"

#include <math.h>
#include <string.h>
#include <strings.h>

#include "common/base/text.h"
#include "common/os/file.h"

#define BLANKS " \t"

enum { FILE_BYTES_MAX = 64 * MEGABYTE };
enum { WIDTH, HEIGHT, START_X, START_Y, GOAL_X, GOAL_Y, LENGTH, FIELD_COUNT };

static const char *const field_names[FIELD_COUNT] = {"width",  "height", "start x", "start y",
                                                     "goal x", "goal y", "length"};

/* A line is a bucket, a map's name and then the fields. The name may hold spaces, so the fields are
 * the last words. */
static bool split_fields(char *line, const char *fields[FIELD_COUNT]) {
    int words = 0;
    for (char *rest, *word = strtok_r(line, BLANKS, &rest); word;
         word = strtok_r(NULL, BLANKS, &rest), words++) {
        memmove(fields, fields + 1, (FIELD_COUNT - 1) * sizeof *fields);
        fields[FIELD_COUNT - 1] = word;
    }
    return words >= 2 + FIELD_COUNT;
}

static bool read_query(char *line, const tilemap *map, path_scenario_query *query, problem *why) {
    const char *fields[FIELD_COUNT] = {0};
    if (!split_fields(line, fields))
        return FAIL(why, "expected bucket, map, width, height, start x and y, goal x and y, and "
                         "length, with tabs or spaces between");
    int numbers[LENGTH];
    for (int i = 0; i < LENGTH; i++)
        if (!text_to_int(fields[i], 0, MAP_SIZE_MAX, &numbers[i], why))
            return FAIL_AT(why, "%s", field_names[i]);
    if (!text_to_real(fields[LENGTH], 0, 2.0 * MAP_SIZE_MAX * MAP_SIZE_MAX, &query->length, why))
        return FAIL_AT(why, "%s", field_names[LENGTH]);
    if (numbers[WIDTH] != map->width || numbers[HEIGHT] != map->height)
        return FAIL(why, "this query is for a map of %dx%d, and the map is %dx%d", numbers[WIDTH],
                    numbers[HEIGHT], map->width, map->height);
    query->from = (cell){numbers[START_X], numbers[START_Y]};
    query->to = (cell){numbers[GOAL_X], numbers[GOAL_Y]};
    return tilemap_check_place(map, query->from, why) && tilemap_check_place(map, query->to, why);
}

bool path_scenario_parse(char *text, const tilemap *map, path_scenario *scenario, problem *why) {
    for (int number = 1; text; number++) {
        char *line = strsep(&text, "\n");
        line += strspn(line, BLANKS);
        if (!*line ||
            (scenario->count == 0 && strncasecmp(line, "version", strlen("version")) == 0))
            continue;
        path_scenario_query query = {.line = number};
        if (!read_query(line, map, &query, why))
            return FAIL_AT(why, "line %d", number);
        LIST_PUSH(*scenario, query);
    }
    return scenario->count > 0 || FAIL(why, "there are no queries in it");
}

bool path_scenario_load(const char *file, const tilemap *map, path_scenario *scenario,
                        problem *why) {
    bytes contents;
    if (!file_read(file, FILE_BYTES_MAX, &contents, why))
        return false;
    bool done = file_to_text(&contents, why) &&
                path_scenario_parse((char *)contents.data, map, scenario, why);
    free(contents.data);
    return done || FAIL_AT(why, "%s", file);
}

bool path_scenario_agrees(const path_scenario_query *query, double length) {
    return fabs(length - query->length) <= 1e-3 + 1e-5 * query->length;
}
