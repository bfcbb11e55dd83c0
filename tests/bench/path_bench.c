/* The path search beside libtcod's A*, on the same queries. The maps are generated, unless the
 * argument or ORBYARD_BENCH_MAPS names a folder of Moving AI's NAME.map and NAME.map.scen files. */
#include <libtcod/path.h>
#include <math.h>
#include <stdio.h>

#include "common/formats/map_file.h"
#include "common/formats/path_scenario.h"
#include "common/map/generator.h"
#include "common/map/path.h"
#include "common/map/terrain.h"
#include "common/os/file.h"
#include "common/os/folder.h"
#include "common/os/process.h"
#include "common/program/log.h"
#include "tests/support/layouts.h"

static path_finder finder;

/* libtcod would take minutes over a whole scenario, so both get an even sample of it. */
enum { QUERIES = 120, ROUNDS = 3 };

typedef struct summary {
    int maps;
    double log_ratios, slowest_preparation;
} summary;

static float tcod_step_cost(int from_x, int from_y, int to_x, int to_y, void *user) {
    const tilemap *map = user;
    return !(map->kinds[to_y * map->width + to_x] || map->kinds[from_y * map->width + to_x] ||
             map->kinds[to_y * map->width + from_x]);
}

static double tcod_length(TCOD_path_t theirs, cell at) {
    double length = 0;
    for (cell next; TCOD_path_walk(theirs, &next.x, &next.y, false); at = next)
        length += next.x != at.x && next.y != at.y ? M_SQRT2 : 1;
    return length;
}

static void check(const path_scenario_query *query, double length, const char *who) {
    if (path_scenario_agrees(query, length))
        return;
    log_error("%s finds %g from %d, %d to %d, %d, and the shortest is %g", who, length,
              query->from.x, query->from.y, query->to.x, query->to.y, query->length);
    exit(EXIT_FAILURE);
}

static double time_tcod(TCOD_path_t theirs, const path_scenario_query trials[QUERIES]) {
    double began = process_cpu_time();
    for (const path_scenario_query *query = trials; query < trials + QUERIES; query++) {
        TCOD_path_compute(theirs, query->from.x, query->from.y, query->to.x, query->to.y);
        check(query, tcod_length(theirs, query->from), "libtcod");
    }
    return process_cpu_time() - began;
}

static double time_ours(const terrain *terrain, const path_scenario_query trials[QUERIES]) {
    double began = process_cpu_time();
    for (const path_scenario_query *query = trials; query < trials + QUERIES; query++) {
        path found =
            path_find(&finder, terrain, &(path_query){.from = query->from, .to = query->to});
        check(query, path_length(&found), "Orbyard");
    }
    return process_cpu_time() - began;
}

/* Changing a wall prepares everything again. */
static double time_preparation(terrain *terrain) {
    double least = INFINITY;
    for (int change = 0; change < 4; change++) {
        double began = process_cpu_time();
        terrain_set_kind(terrain, (cell){0, 0}, terrain->map.kinds[0] ? CELL_FLOOR : CELL_WALL);
        least = fmin(least, process_cpu_time() - began);
    }
    return least;
}

/* They take turns, so that each finds the caches as the other left them. */
static void compare(summary *all, const char *name, terrain *terrain,
                    const path_scenario_query trials[QUERIES]) {
    tilemap *map = &terrain->map;
    TCOD_path_t theirs =
        TCOD_path_new_using_function(map->width, map->height, tcod_step_cost, map, (float)M_SQRT2);
    double our_time = INFINITY, their_time = INFINITY;
    for (int round = 0; round < ROUNDS; round++) {
        their_time = fmin(their_time, time_tcod(theirs, trials));
        our_time = fmin(our_time, time_ours(terrain, trials));
    }
    TCOD_path_delete(theirs);
    printf("path, %s\t%.2f us, %.0f times faster\tlibtcod %.0f us\tat least 15 times\n", name,
           our_time * 1e6 / QUERIES, their_time / our_time, their_time * 1e6 / QUERIES);
    all->maps++;
    all->log_ratios += log(their_time / our_time);
    all->slowest_preparation = fmax(all->slowest_preparation, time_preparation(terrain));
}

/* With no published lengths, libtcod's must agree with ours. */
static void compare_generated(summary *all, const char *name, tilemap map) {
    terrain *terrain = terrain_create(&map);
    rng rng = {1};
    path_scenario_query trials[QUERIES];
    for (int i = 0; i < QUERIES; i++) {
        path_query query = {.from = regions_random_cell(&terrain->regions, &rng)};
        query.to = regions_random_cell(&terrain->regions, &rng);
        path found = path_find(&finder, terrain, &query);
        trials[i] = (path_scenario_query){query.from, query.to, .length = path_length(&found)};
    }
    compare(all, name, terrain, trials);
    terrain_destroy(terrain);
}

static void compare_all_generated(summary *all) {
    rng rng = {1};
    compare_generated(all, "arena 64x44", generator_arena(64, 44, 1));
    compare_generated(all, "arena 256x256", generator_arena(256, 256, 1));
    compare_generated(all, "caves 256x256", layout_caves(&rng, 256));
    compare_generated(all, "rooms 512x512", layout_rooms(&rng, 512, 16));
    compare_generated(all, "scattered walls 512x512", layout_scatter(&rng, 512, 10));
    compare_generated(all, "maze 512x512", layout_maze(&rng, 512, 8));
}

static bool compare_published(summary *all, const char *file, problem *why) {
    tilemap map;
    if (!map_load(&(map_source){.name = file}, &map, why))
        return false;
    terrain *terrain = terrain_create(&map);
    path_scenario whole = {0};
    bool loaded =
        path_scenario_load(file_path_of("%s.scen", file).text, &terrain->map, &whole, why);
    if (loaded) {
        path_scenario_query trials[QUERIES];
        for (int i = 0; i < QUERIES; i++)
            trials[i] = whole.items[(2 * i + 1) * (int64_t)whole.count / (2 * QUERIES)];
        compare(all, file_stem(file).text, terrain, trials);
    }
    free(whole.items);
    terrain_destroy(terrain);
    return loaded;
}

static bool compare_folder(summary *all, const char *folder, problem *why) {
    folder_listing files = folder_list(folder, "*.map");
    bool done = files.count > 0 || FAIL(why, "there is no .map file in %s", folder);
    for (int i = 0; done && i < files.count; i++)
        done = compare_published(all, file_path_of("%s/%s", folder, files.items[i].name).text, why);
    free(files.items);
    return done;
}

int main(int argc, char **argv) {
    const char *folder = argc > 1 ? argv[1] : getenv("ORBYARD_BENCH_MAPS");
    summary all = {0};
    problem why;
    if (!folder) {
        compare_all_generated(&all);
    } else if (!compare_folder(&all, folder, &why)) {
        log_error("%s", why.text);
        return EXIT_FAILURE;
    }
    printf("path, geometric mean\t%.0f times faster\tlibtcod\tat least 70 times\n",
           exp(all.log_ratios / all.maps));
    printf("path, slowest preparation\t%.1f ms\t-\tunder 50 ms for 512x512\n",
           all.slowest_preparation * 1000);
    return EXIT_SUCCESS;
}
