/* orbyard-map scen MAP SCEN */
#include <math.h>
#include <stdio.h>

#include "client/tools/map/command.h"
#include "common/formats/path_scenario.h"
#include "common/os/process.h"
#include "common/program/json.h"
#include "common/program/log.h"

enum { WARNINGS_MAX = 10 };

/* Returns the CPU seconds taken. The length of a path that does not exist is infinite. */
static double search_all(terrain *terrain, const path_scenario *scenario, double *lengths) {
    path_finder finder = {0};
    path_finder_reserve(&finder, terrain);
    double began = process_cpu_time();
    for (int i = 0; i < scenario->count; i++) {
        path_query query = {.from = scenario->items[i].from, .to = scenario->items[i].to};
        path found = path_find(&finder, terrain, &query);
        lengths[i] = found.result == PATH_FOUND ? path_length(&found) : INFINITY;
    }
    double taken = process_cpu_time() - began;
    path_finder_free(&finder);
    return taken;
}

static int count_optimal(const char *file, const path_scenario *scenario, const double *lengths) {
    int different = 0;
    for (int i = 0; i < scenario->count; i++) {
        const path_scenario_query *query = &scenario->items[i];
        if (path_scenario_agrees(query, lengths[i]) || ++different > WARNINGS_MAX)
            continue;
        if (isinf(lengths[i]))
            log_warning("%s: line %d: walls cut the goal off from the start", file, query->line);
        else
            log_warning("%s: line %d: the length found is %g, and the file says %g", file,
                        query->line, lengths[i], query->length);
    }
    return scenario->count - different;
}

static void report(const request *request, terrain *terrain, const path_scenario *scenario) {
    double *lengths = NEW_ARRAY(double, scenario->count);
    double microseconds = search_all(terrain, scenario, lengths) * 1e6 / scenario->count;
    int optimal = count_optimal(request->operands[1], scenario, lengths);
    free(lengths);
    if (!request->json) {
        printf("%d of %d lengths agree; %.2f microseconds a query\n", optimal, scenario->count,
               microseconds);
        return;
    }
    cJSON *summary = cJSON_CreateObject();
    cJSON_AddNumberToObject(summary, "queries", scenario->count);
    cJSON_AddNumberToObject(summary, "optimal", optimal);
    cJSON_AddNumberToObject(summary, "cpu_us_per_query", round(microseconds * 1000) / 1000);
    json_print_line(stdout, summary);
}

bool command_scen(const request *request, problem *why) {
    if (request->neighbours != 8)
        options_reject("a scenario's lengths are for 8 neighbours; leave out --neighbours");
    terrain *terrain = command_load(request, why);
    path_scenario scenario = {0};
    bool done = terrain && path_scenario_load(request->operands[1], &terrain->map, &scenario, why);
    if (done)
        report(request, terrain, &scenario);
    free(scenario.items);
    terrain_destroy(terrain);
    return done;
}
